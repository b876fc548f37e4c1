// As much of htmx as our scripts use. django-htmx serves it, and a weak signal may leave a page without it.

interface Window {
  htmx?: {
    ajax(verb: string, path: string, context: { source: Element }): Promise<void>;
    defineExtension(name: string, extension: object): void;
    process(element: Element): void;
    trigger(element: Element, name: string): void;
  };
}

interface DocumentEventMap {
  [name: `htmx:${string}`]: CustomEvent;
}

interface HTMLElementEventMap {
  [name: `htmx:${string}`]: CustomEvent;
}
