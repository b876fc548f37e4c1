"use strict";
(() => {
  // scoring/static/js/theme.js
  {
    const KEY = "kozel:theme";
    const marks = document.documentElement.dataset;
    const follow = () => {
      try {
        marks.theme = localStorage.getItem(KEY) || "auto";
      } catch {
        marks.theme = marks.theme || "auto";
      }
    };
    follow();
    addEventListener("storage", follow);
    addEventListener("pageshow", follow);
    addEventListener("click", ({ target }) => {
      const button = (
        /** @type {HTMLButtonElement} */
        target
      );
      if (!button.matches(".themes button")) return;
      marks.theme = button.value;
      try {
        localStorage.setItem(KEY, button.value);
      } catch {
      }
    });
  }

  // scoring/static/js/storage.js
  var SHEET = "kozel:sheet:";
  var SEASON = "kozel:season:";
  var DRAFT = "kozel:draft:";
  var unstored = /* @__PURE__ */ new Map();
  var shared = /* @__PURE__ */ new Map();
  function textAt(key) {
    try {
      return unstored.has(key) ? unstored.get(key) : localStorage.getItem(key);
    } catch {
      return null;
    }
  }
  function load(key) {
    try {
      return JSON.parse(textAt(key) ?? "null");
    } catch {
      return null;
    }
  }
  function store(key, value) {
    const json = value && JSON.stringify(value);
    if (shared.has(key)) shared.set(key, { json, value });
    const mayMakeRoom = json && !key.startsWith(SHEET) && !key.startsWith(SEASON);
    let isWritten = write(key, json);
    while (!isWritten && mayMakeRoom && (dropSheets() || halveSeasons())) isWritten = write(key, json);
    if (!isWritten) unstored.set(key, json);
  }
  function write(key, json) {
    try {
      if (json) localStorage.setItem(key, json);
      else localStorage.removeItem(key);
      unstored.delete(key);
      return true;
    } catch {
      return false;
    }
  }
  var dropSheets = () => keysAfter(SHEET).filter((rest) => write(SHEET + rest, null)).length > 0;
  var halveSeasons = () => keysAfter(SEASON).filter((league) => halveSeason(SEASON + league)).length > 0;
  function halveSeason(key) {
    const unfitted = unstored.get(key);
    unstored.delete(key);
    const season = load(key);
    if (unfitted) unstored.set(key, unfitted);
    if (!(Array.isArray(season == null ? void 0 : season.lines) && season.lines.length)) return false;
    const lines = season.lines.slice(0, Math.floor(season.lines.length / 2));
    return write(key, JSON.stringify({ ...season, lines, isCut: true }));
  }
  var isStored = (key) => !unstored.get(key);
  function keysAfter(prefix) {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
      return keys.map((key) => key.slice(prefix.length));
    } catch {
      return [];
    }
  }
  function newId() {
    const bytes = Array.from(crypto.getRandomValues(new Uint8Array(16)));
    const hex = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
    return hex.replace(/(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-8$4-");
  }

  // scoring/static/js/pocket/language.js
  var LANGUAGE = "kozel:pocket:language";
  var VERSION = 1;
  var pages = Array.from(document.querySelectorAll("template"));
  var spoken = navigator.languages.map((tag) => tag.split("-")[0].replace("ru", pages[0].lang));
  var _a;
  var wanted = [new URLSearchParams(location.search).get("language"), (_a = load(LANGUAGE)) == null ? void 0 : _a.language, ...spoken];
  var page = wanted.map((code) => pages.find(({ lang }) => lang === code)).find(Boolean) ?? pages[0];
  document.documentElement.lang = page.lang;
  document.title = page.title;
  var manifest = { rel: "manifest", href: `manifest-${page.lang}.json` };
  document.head.append(Object.assign(document.createElement("link"), manifest));
  document.body.textContent = "";
  document.body.append(page.content);
  function switchLanguage(language) {
    store(LANGUAGE, { version: VERSION, language });
    location.replace(`?language=${language}`);
  }

  // scoring/static/js/second-tap.js
  var GUARDED = ".toast > button, [data-discard], [data-act=undo], [data-act=erase], [data-act=cancel], [data-act=resume]";
  var SHIELD_MS = 900;
  var identityOf = (button) => JSON.stringify([
    button.isConnected,
    button.matches(":disabled"),
    { ...button.dataset },
    button.getBoundingClientRect()
  ]);
  function shield({ left, top, width, height }) {
    const cover = document.body.appendChild(document.createElement("div"));
    const sizes = Object.entries({ left, top, width, height }).map(([name, pixels]) => [name, `${pixels}px`]);
    Object.assign(cover.style, Object.fromEntries(sizes), { position: "fixed", zIndex: 9 });
    setTimeout(() => cover.remove(), SHIELD_MS);
  }
  addEventListener(
    "click",
    ({ target }) => {
      const button = (
        /** @type {Element} */
        target.closest(GUARDED)
      );
      if (!(button instanceof HTMLElement)) return;
      const [place, identity] = [button.getBoundingClientRect(), identityOf(button)];
      setTimeout(() => identityOf(button) === identity || shield(place));
    },
    true
  );

  // scoring/static/js/when-shown.js
  function whenShown(selector, setUp) {
    const done = /* @__PURE__ */ new WeakSet();
    function setUpNew() {
      for (const element of document.querySelectorAll(selector)) {
        if (done.has(element)) continue;
        done.add(element);
        setUp(element);
      }
    }
    setUpNew();
    document.addEventListener("htmx:load", setUpNew);
  }

  // scoring/static/js/app.js
  var TOAST_MS = 12e3;
  document.documentElement.classList.add("modules");
  function toast(text, label2, act) {
    const box = document.createElement("div");
    box.className = "toast";
    box.appendChild(document.createElement("p")).textContent = text;
    if (act) {
      const button = Object.assign(document.createElement("button"), { className: "link", textContent: label2 });
      button.addEventListener("click", () => {
        box.remove();
        act();
      });
      box.append(button);
    }
    clearToasts();
    document.getElementById("toasts").append(box);
    expire(box);
    return box;
  }
  function clearToasts() {
    document.getElementById("toasts").textContent = "";
  }
  function expire(box) {
    setTimeout(() => document.querySelector(".toast.bad") || box.remove(), TOAST_MS);
  }
  function copy(button) {
    const area = document.createElement("textarea");
    Object.assign(area, { value: button.dataset.copy, readOnly: true, className: "unseen" });
    button.after(area);
    area.select();
    area.setSelectionRange(0, area.value.length);
    const copied = document.execCommand("copy");
    area.remove();
    button.focus();
    toast(copied ? button.dataset.done : button.dataset.copy);
  }
  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-copy]")) copy(target.closest("[data-copy]"));
    if (target.closest("[data-print]")) print();
  });
  whenShown("[data-print]", (button) => button.hidden = false);
  whenShown(".toast", expire);
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && !document.querySelector("#pulse, #advice")) location.reload();
  });
  var _a2;
  (_a2 = navigator.serviceWorker) == null ? void 0 : _a2.register(document.documentElement.dataset.worker ?? "/service-worker.js").catch(() => {
  });

  // node_modules/idiomorph/dist/idiomorph.esm.js
  var Idiomorph = (function() {
    "use strict";
    const noOp = () => {
    };
    const defaults = {
      morphStyle: "outerHTML",
      callbacks: {
        beforeNodeAdded: noOp,
        afterNodeAdded: noOp,
        beforeNodeMorphed: noOp,
        afterNodeMorphed: noOp,
        beforeNodeRemoved: noOp,
        afterNodeRemoved: noOp,
        beforeAttributeUpdated: noOp
      },
      head: {
        style: "merge",
        shouldPreserve: (elt) => elt.getAttribute("im-preserve") === "true",
        shouldReAppend: (elt) => elt.getAttribute("im-re-append") === "true",
        shouldRemove: noOp,
        afterHeadMorphed: noOp
      },
      restoreFocus: true
    };
    function morph2(oldNode, newContent, config = {}) {
      const oldElt = normalizeElement(oldNode);
      const newNode = normalizeParent(newContent);
      const ctx = createMorphContext(oldElt, newNode, config);
      return withHeadBlocking(
        ctx,
        oldElt,
        newNode,
        /** @param {MorphContext} ctx */
        (ctx2) => {
          const morphedNodes = saveAndRestoreFocus(ctx2, () => {
            if (ctx2.morphStyle === "innerHTML") {
              morphChildren(ctx2, oldElt, newNode);
              return Array.from(oldElt.childNodes);
            } else {
              return morphOuterHTML(ctx2, oldElt, newNode);
            }
          });
          ctx2.pantry.remove();
          return morphedNodes;
        }
      );
    }
    function morphOuterHTML(ctx, oldNode, newNode) {
      const oldParent = normalizeParent(oldNode);
      morphChildren(
        ctx,
        oldParent,
        newNode,
        // these two optional params are the secret sauce
        oldNode,
        // start point for iteration
        oldNode.nextSibling
        // end point for iteration
      );
      return Array.from(oldParent.childNodes);
    }
    function saveAndRestoreFocus(ctx, fn) {
      var _a6;
      if (!ctx.config.restoreFocus) return fn();
      let activeElement = (
        /** @type {HTMLInputElement|HTMLTextAreaElement|null} */
        ctx.doc.activeElement
      );
      if (!(is.inputElement(activeElement) || is.textAreaElement(activeElement))) {
        return fn();
      }
      const { id: activeElementId, selectionStart, selectionEnd } = activeElement;
      const results = fn();
      if (activeElementId && activeElementId !== ((_a6 = ctx.doc.activeElement) == null ? void 0 : _a6.getAttribute("id"))) {
        activeElement = ctx.target.querySelector(
          `[id="${CSS.escape(activeElementId)}"]`
        );
        activeElement == null ? void 0 : activeElement.focus();
      }
      if (activeElement && !activeElement.selectionEnd && selectionEnd) {
        try {
          activeElement.setSelectionRange(selectionStart, selectionEnd);
        } catch {
        }
      }
      return results;
    }
    const morphChildren = /* @__PURE__ */ (function() {
      function morphChildren2(ctx, oldParent, newParent, insertionPoint = null, endPoint = null) {
        if (is.templateElement(oldParent) && is.templateElement(newParent)) {
          oldParent = oldParent.content;
          newParent = newParent.content;
        }
        insertionPoint || (insertionPoint = oldParent.firstChild);
        for (const newChild of newParent.childNodes) {
          if (insertionPoint && insertionPoint != endPoint) {
            const bestMatch = findBestMatch(
              ctx,
              newChild,
              insertionPoint,
              endPoint
            );
            if (bestMatch) {
              if (bestMatch !== insertionPoint) {
                removeNodesBetween(ctx, insertionPoint, bestMatch);
              }
              morphNode(bestMatch, newChild, ctx);
              insertionPoint = bestMatch.nextSibling;
              continue;
            }
          }
          if (is.element(newChild)) {
            const newChildId = (
              /** @type {String} */
              newChild.getAttribute("id")
            );
            if (ctx.persistentIds.has(newChildId)) {
              const movedChild = moveBeforeById(
                oldParent,
                newChildId,
                insertionPoint,
                ctx
              );
              morphNode(movedChild, newChild, ctx);
              insertionPoint = movedChild.nextSibling;
              continue;
            }
          }
          const insertedNode = createNode(
            oldParent,
            newChild,
            insertionPoint,
            ctx
          );
          if (insertedNode) {
            insertionPoint = insertedNode.nextSibling;
          }
        }
        while (insertionPoint && insertionPoint != endPoint) {
          const tempNode = insertionPoint;
          insertionPoint = insertionPoint.nextSibling;
          removeNode(ctx, tempNode);
        }
      }
      function createNode(oldParent, newChild, insertionPoint, ctx) {
        if (ctx.callbacks.beforeNodeAdded(newChild) === false) return null;
        if (ctx.idMap.has(newChild)) {
          const newEmptyChild = ctx.doc.createElementNS(
            /** @type {Element} */
            newChild.namespaceURI,
            /** @type {Element} */
            newChild.localName
          );
          oldParent.insertBefore(newEmptyChild, insertionPoint);
          morphNode(newEmptyChild, newChild, ctx);
          ctx.callbacks.afterNodeAdded(newEmptyChild);
          return newEmptyChild;
        } else {
          const newClonedChild = ctx.doc.importNode(newChild, true);
          oldParent.insertBefore(newClonedChild, insertionPoint);
          ctx.callbacks.afterNodeAdded(newClonedChild);
          return newClonedChild;
        }
      }
      const findBestMatch = /* @__PURE__ */ (function() {
        function findBestMatch2(ctx, node, startPoint, endPoint) {
          let softMatch = null;
          let nextSibling = node.nextSibling;
          let siblingSoftMatchCount = 0;
          let cursor = startPoint;
          while (cursor && cursor != endPoint) {
            if (isSoftMatch(cursor, node)) {
              if (isIdSetMatch(ctx, cursor, node)) {
                return cursor;
              }
              if (softMatch === null) {
                if (!ctx.idMap.has(cursor)) {
                  softMatch = cursor;
                }
              }
            }
            if (softMatch === null && nextSibling && isSoftMatch(cursor, nextSibling)) {
              siblingSoftMatchCount++;
              nextSibling = nextSibling.nextSibling;
              if (siblingSoftMatchCount >= 2) {
                softMatch = void 0;
              }
            }
            if (ctx.activeElementAndParents.includes(cursor)) break;
            cursor = cursor.nextSibling;
          }
          return softMatch || null;
        }
        function isIdSetMatch(ctx, oldNode, newNode) {
          let oldSet = ctx.idMap.get(oldNode);
          let newSet = ctx.idMap.get(newNode);
          if (!newSet || !oldSet) return false;
          for (const id of oldSet) {
            if (newSet.has(id)) {
              return true;
            }
          }
          return false;
        }
        function isSoftMatch(oldNode, newNode) {
          var _a6, _b2, _c;
          const oldElt = (
            /** @type {Element} */
            oldNode
          );
          const newElt = (
            /** @type {Element} */
            newNode
          );
          return oldElt.nodeType === newElt.nodeType && oldElt.tagName === newElt.tagName && // If oldElt has an `id` with possible state and it doesn't match newElt.id then avoid morphing.
          // We'll still match an anonymous node with an IDed newElt, though, because if it got this far,
          // its not persistent, and new nodes can't have any hidden state.
          // We can't use .id because of form input shadowing, and we can't count on .getAttribute's presence because it could be a document-fragment
          (!((_a6 = oldElt.getAttribute) == null ? void 0 : _a6.call(oldElt, "id")) || ((_b2 = oldElt.getAttribute) == null ? void 0 : _b2.call(oldElt, "id")) === ((_c = newElt.getAttribute) == null ? void 0 : _c.call(newElt, "id")));
        }
        return findBestMatch2;
      })();
      function removeNode(ctx, node) {
        var _a6;
        if (node === ctx.pantry) return;
        if (ctx.idMap.has(node)) {
          moveBefore(ctx.pantry, node, null);
        } else {
          if (ctx.callbacks.beforeNodeRemoved(node) === false) return;
          (_a6 = node.parentNode) == null ? void 0 : _a6.removeChild(node);
          ctx.callbacks.afterNodeRemoved(node);
        }
      }
      function removeNodesBetween(ctx, startInclusive, endExclusive) {
        let cursor = startInclusive;
        while (cursor && cursor !== endExclusive) {
          let tempNode = (
            /** @type {Node} */
            cursor
          );
          cursor = cursor.nextSibling;
          removeNode(ctx, tempNode);
        }
        return cursor;
      }
      function moveBeforeById(parentNode, id, after, ctx) {
        var _a6, _b2;
        const selector = `[id="${CSS.escape(id)}"]`;
        const target = (
          /** @type {Element} - will always be found */
          // ctx.target.id unsafe because of form input shadowing
          // ctx.target could be a document fragment which doesn't have `getAttribute`
          ((_b2 = (_a6 = ctx.target).getAttribute) == null ? void 0 : _b2.call(_a6, "id")) === id && ctx.target || ctx.target.querySelector(selector) || ctx.pantry.querySelector(selector)
        );
        removeElementFromAncestorsIdMaps(target, ctx);
        moveBefore(parentNode, target, after);
        return target;
      }
      function removeElementFromAncestorsIdMaps(element, ctx) {
        const id = (
          /** @type {String} */
          element.getAttribute("id")
        );
        while (element = element.parentNode) {
          let idSet = ctx.idMap.get(element);
          if (idSet) {
            idSet.delete(id);
            if (!idSet.size) {
              ctx.idMap.delete(element);
            }
          }
        }
      }
      function moveBefore(parentNode, element, after) {
        if (parentNode.moveBefore) {
          try {
            parentNode.moveBefore(element, after);
          } catch (e) {
            parentNode.insertBefore(element, after);
          }
        } else {
          parentNode.insertBefore(element, after);
        }
      }
      return morphChildren2;
    })();
    const morphNode = /* @__PURE__ */ (function() {
      function morphNode2(oldNode, newContent, ctx) {
        if (ctx.ignoreActive && oldNode === ctx.doc.activeElement) {
          return null;
        }
        if (ctx.callbacks.beforeNodeMorphed(oldNode, newContent) === false) {
          return oldNode;
        }
        if (is.headElement(oldNode) && ctx.head.style === "none") {
        } else if (is.headElement(oldNode) && ctx.head.style !== "morph") {
          handleHeadElement(
            oldNode,
            /** @type {HTMLHeadElement} */
            newContent,
            ctx
          );
        } else {
          morphAttributes(oldNode, newContent, ctx);
          if (!ignoreValueOfActiveElement(oldNode, ctx)) {
            morphChildren(ctx, oldNode, newContent);
          }
        }
        ctx.callbacks.afterNodeMorphed(oldNode, newContent);
        return oldNode;
      }
      function morphAttributes(oldNode, newNode, ctx) {
        let type = newNode.nodeType;
        if (type === 1) {
          const oldElt = (
            /** @type {Element} */
            oldNode
          );
          const newElt = (
            /** @type {Element} */
            newNode
          );
          const oldAttributes = oldElt.attributes;
          const newAttributes = newElt.attributes;
          for (const newAttribute of newAttributes) {
            if (oldElt.getAttribute(newAttribute.name) === newAttribute.value) {
              continue;
            }
            if (ignoreAttribute(newAttribute.name, oldElt, "update", ctx)) {
              continue;
            }
            oldElt.setAttributeNode(
              /** @type {Attr} */
              newAttribute.cloneNode()
            );
          }
          for (let i = oldAttributes.length - 1; 0 <= i; i--) {
            const oldAttribute = oldAttributes[i];
            if (!oldAttribute) continue;
            if (!newElt.hasAttribute(oldAttribute.name)) {
              if (ignoreAttribute(oldAttribute.name, oldElt, "remove", ctx)) {
                continue;
              }
              oldElt.removeAttribute(oldAttribute.name);
            }
          }
          if (!ignoreValueOfActiveElement(oldElt, ctx)) {
            syncInputValue(oldElt, newElt, ctx);
          }
        }
        if (type === 8 || type === 3) {
          if (oldNode.nodeValue !== newNode.nodeValue) {
            oldNode.nodeValue = newNode.nodeValue;
          }
        }
      }
      function syncInputValue(oldElement, newElement, ctx) {
        if (is.inputElement(oldElement) && is.inputElement(newElement) && newElement.type !== "file") {
          let newValue = newElement.value;
          let oldValue = oldElement.value;
          syncBooleanAttribute(oldElement, newElement, "checked", ctx);
          syncBooleanAttribute(oldElement, newElement, "disabled", ctx);
          if (!newElement.hasAttribute("value")) {
            if (!ignoreAttribute("value", oldElement, "remove", ctx)) {
              oldElement.value = "";
              oldElement.removeAttribute("value");
            }
          } else if (oldValue !== newValue) {
            if (!ignoreAttribute("value", oldElement, "update", ctx)) {
              oldElement.setAttribute("value", newValue);
              oldElement.value = newValue;
            }
          }
        } else if (is.optionElement(oldElement) && is.optionElement(newElement)) {
          syncBooleanAttribute(oldElement, newElement, "selected", ctx);
        } else if (is.textAreaElement(oldElement) && is.textAreaElement(newElement)) {
          let newValue = newElement.value;
          let oldValue = oldElement.value;
          if (ignoreAttribute("value", oldElement, "update", ctx)) {
            return;
          }
          if (newValue !== oldValue) {
            oldElement.value = newValue;
          }
          if (oldElement.firstChild && oldElement.firstChild.nodeValue !== newValue) {
            oldElement.firstChild.nodeValue = newValue;
          }
        }
      }
      function syncBooleanAttribute(oldElement, newElement, attributeName, ctx) {
        const newLiveValue = newElement[attributeName], oldLiveValue = oldElement[attributeName];
        if (newLiveValue !== oldLiveValue) {
          const ignoreUpdate = ignoreAttribute(
            attributeName,
            oldElement,
            "update",
            ctx
          );
          if (!ignoreUpdate) {
            oldElement[attributeName] = newElement[attributeName];
          }
          if (newLiveValue) {
            if (!ignoreUpdate) {
              oldElement.setAttribute(attributeName, "");
            }
          } else {
            if (!ignoreAttribute(attributeName, oldElement, "remove", ctx)) {
              oldElement.removeAttribute(attributeName);
            }
          }
        }
      }
      function ignoreAttribute(attr, element, updateType, ctx) {
        if (attr === "value" && ctx.ignoreActiveValue && element === ctx.doc.activeElement) {
          return true;
        }
        return ctx.callbacks.beforeAttributeUpdated(attr, element, updateType) === false;
      }
      function ignoreValueOfActiveElement(possibleActiveElement, ctx) {
        return !!ctx.ignoreActiveValue && possibleActiveElement === ctx.doc.activeElement && possibleActiveElement !== ctx.doc.body;
      }
      return morphNode2;
    })();
    function withHeadBlocking(ctx, oldNode, newNode, callback) {
      if (ctx.head.block && ctx.head.style !== "none") {
        const oldHead = oldNode.querySelector("head");
        const newHead = newNode.querySelector("head");
        if (oldHead && newHead) {
          const promises = handleHeadElement(oldHead, newHead, ctx);
          return Promise.all(promises).then(() => {
            const newCtx = Object.assign(ctx, {
              head: {
                block: false,
                style: "none"
              }
            });
            return callback(newCtx);
          });
        }
      }
      return callback(ctx);
    }
    function handleHeadElement(oldHead, newHead, ctx) {
      let added = [];
      let removed = [];
      let preserved = [];
      let nodesToAppend = [];
      let srcToNewHeadNodes = /* @__PURE__ */ new Map();
      for (const newHeadChild of newHead.children) {
        srcToNewHeadNodes.set(newHeadChild.outerHTML, newHeadChild);
      }
      for (const currentHeadElt of oldHead.children) {
        let inNewContent = srcToNewHeadNodes.has(currentHeadElt.outerHTML);
        let isReAppended = ctx.head.shouldReAppend(currentHeadElt);
        let isPreserved = ctx.head.shouldPreserve(currentHeadElt);
        if (inNewContent || isPreserved) {
          if (isReAppended) {
            removed.push(currentHeadElt);
          } else {
            srcToNewHeadNodes.delete(currentHeadElt.outerHTML);
            preserved.push(currentHeadElt);
          }
        } else {
          if (ctx.head.style === "append") {
            if (isReAppended) {
              removed.push(currentHeadElt);
              nodesToAppend.push(currentHeadElt);
            }
          } else {
            if (ctx.head.shouldRemove(currentHeadElt) !== false) {
              removed.push(currentHeadElt);
            }
          }
        }
      }
      nodesToAppend.push(...srcToNewHeadNodes.values());
      let promises = [];
      for (const newNode of nodesToAppend) {
        let newElt = (
          /** @type {ChildNode} */
          ctx.doc.createRange().createContextualFragment(newNode.outerHTML).firstChild
        );
        if (ctx.callbacks.beforeNodeAdded(newElt) !== false) {
          if ("href" in newElt && newElt.href || "src" in newElt && newElt.src) {
            let resolve;
            let promise = new Promise(function(_resolve) {
              resolve = _resolve;
            });
            newElt.addEventListener("load", function() {
              resolve();
            });
            promises.push(promise);
          }
          oldHead.appendChild(newElt);
          ctx.callbacks.afterNodeAdded(newElt);
          added.push(newElt);
        }
      }
      for (const removedElement of removed) {
        if (ctx.callbacks.beforeNodeRemoved(removedElement) !== false) {
          oldHead.removeChild(removedElement);
          ctx.callbacks.afterNodeRemoved(removedElement);
        }
      }
      ctx.head.afterHeadMorphed(oldHead, {
        added,
        kept: preserved,
        removed
      });
      return promises;
    }
    const createMorphContext = /* @__PURE__ */ (function() {
      function createMorphContext2(oldNode, newContent, config) {
        const { persistentIds, idMap } = createIdMaps(oldNode, newContent);
        const mergedConfig = mergeDefaults(config);
        const morphStyle = mergedConfig.morphStyle || "outerHTML";
        if (!["innerHTML", "outerHTML"].includes(morphStyle)) {
          throw `Do not understand how to morph style ${morphStyle}`;
        }
        if (morphStyle === "innerHTML" && !oldNode.append) {
          throw `Cannot morph the innerHTML of a ${oldNode.nodeName} node, as it cannot have children`;
        }
        const headStyle = mergedConfig.head.style || "merge";
        if (!["merge", "append", "morph", "none"].includes(headStyle)) {
          throw `Do not understand how to morph head style ${headStyle}`;
        }
        const doc = oldNode.ownerDocument;
        return {
          target: oldNode,
          newContent,
          doc,
          config: mergedConfig,
          morphStyle,
          ignoreActive: mergedConfig.ignoreActive,
          ignoreActiveValue: mergedConfig.ignoreActiveValue,
          restoreFocus: mergedConfig.restoreFocus,
          idMap,
          persistentIds,
          pantry: createPantry(doc),
          activeElementAndParents: createActiveElementAndParents(oldNode, doc),
          callbacks: mergedConfig.callbacks,
          head: mergedConfig.head
        };
      }
      function mergeDefaults(config) {
        let finalConfig = Object.assign({}, defaults);
        Object.assign(finalConfig, config);
        finalConfig.callbacks = Object.assign(
          {},
          defaults.callbacks,
          config.callbacks
        );
        finalConfig.head = Object.assign({}, defaults.head, config.head);
        return finalConfig;
      }
      function createPantry(doc) {
        const pantry = doc.createElement("div");
        pantry.hidden = true;
        doc.documentElement.append(pantry);
        return pantry;
      }
      function createActiveElementAndParents(oldNode, doc) {
        let activeElementAndParents = [];
        let elt = doc.activeElement;
        if ((elt == null ? void 0 : elt.tagName) !== "BODY" && oldNode.contains(elt)) {
          while (elt) {
            activeElementAndParents.push(elt);
            if (elt === oldNode) break;
            elt = elt.parentElement;
          }
        }
        return activeElementAndParents;
      }
      function findIdElements(root) {
        var _a6, _b2;
        let elements = [];
        const rootElt = (
          /** @type {Partial<Element>} */
          root
        );
        for (const elt of ((_a6 = rootElt.querySelectorAll) == null ? void 0 : _a6.call(rootElt, "[id]")) ?? []) {
          const id = elt.getAttribute("id");
          if (id) elements.push({ elt, id });
        }
        const rootId = (_b2 = rootElt.getAttribute) == null ? void 0 : _b2.call(rootElt, "id");
        if (rootId)
          elements.push({ elt: (
            /** @type {Element} */
            root
          ), id: rootId });
        return elements;
      }
      function populateIdMapWithTree(idMap, persistentIds, root, elements) {
        for (const { elt, id } of elements) {
          if (persistentIds.has(id)) {
            let current = elt;
            while (current) {
              let idSet = idMap.get(current);
              if (idSet == null) {
                idSet = /* @__PURE__ */ new Set();
                idMap.set(current, idSet);
              }
              idSet.add(id);
              if (current === root) break;
              current = current.parentElement;
            }
          }
        }
      }
      function createIdMaps(oldContent, newContent) {
        const oldIdElements = findIdElements(oldContent);
        const newIdElements = findIdElements(newContent);
        const persistentIds = createPersistentIds(oldIdElements, newIdElements);
        let idMap = /* @__PURE__ */ new Map();
        populateIdMapWithTree(idMap, persistentIds, oldContent, oldIdElements);
        const newRoot = newContent.__idiomorphRoot || newContent;
        populateIdMapWithTree(idMap, persistentIds, newRoot, newIdElements);
        return { persistentIds, idMap };
      }
      function createPersistentIds(oldIdElements, newIdElements) {
        let duplicateIds = /* @__PURE__ */ new Set();
        let oldIdTagNameMap = /* @__PURE__ */ new Map();
        for (const { elt, id } of oldIdElements) {
          if (oldIdTagNameMap.has(id)) {
            duplicateIds.add(id);
          } else {
            oldIdTagNameMap.set(id, elt.tagName);
          }
        }
        let persistentIds = /* @__PURE__ */ new Set();
        for (const { elt, id } of newIdElements) {
          if (persistentIds.has(id)) {
            duplicateIds.add(id);
          } else if (oldIdTagNameMap.get(id) === elt.tagName) {
            persistentIds.add(id);
          }
        }
        for (const id of duplicateIds) {
          persistentIds.delete(id);
        }
        if (duplicateIds.size) {
          console.warn(
            "[Warning] duplicate ids found during morph, state loss within these elements is possible:",
            Array.from(duplicateIds)
          );
        }
        return persistentIds;
      }
      return createMorphContext2;
    })();
    const { normalizeElement, normalizeParent } = /* @__PURE__ */ (function() {
      const generatedByIdiomorph = /* @__PURE__ */ new WeakSet();
      function normalizeElement2(content) {
        if (is.document(content)) {
          return content.documentElement;
        } else {
          return (
            /** @type {Element} */
            content
          );
        }
      }
      function normalizeParent2(newContent) {
        if (newContent == null) {
          return document.createElement("div");
        } else if (typeof newContent === "string") {
          return normalizeParent2(parseContent(newContent));
        } else if (generatedByIdiomorph.has(
          /** @type {Element} */
          newContent
        )) {
          return (
            /** @type {Element} */
            newContent
          );
        } else if (is.node(newContent)) {
          if (newContent.parentNode) {
            return (
              /** @type {any} */
              new SlicedParentNode(newContent)
            );
          } else {
            const dummyParent = document.createElement("div");
            dummyParent.append(newContent);
            return dummyParent;
          }
        } else {
          const dummyParent = document.createElement("div");
          for (const elt of [...newContent]) {
            dummyParent.append(elt);
          }
          return dummyParent;
        }
      }
      class SlicedParentNode {
        /** @param {Node} node */
        constructor(node) {
          this.originalNode = node;
          this.realParentNode = /** @type {Element} */
          node.parentNode;
          this.previousSibling = node.previousSibling;
          this.nextSibling = node.nextSibling;
        }
        /** @returns {Node[]} */
        get childNodes() {
          const nodes = [];
          let cursor = this.previousSibling ? this.previousSibling.nextSibling : this.realParentNode.firstChild;
          while (cursor && cursor != this.nextSibling) {
            nodes.push(cursor);
            cursor = cursor.nextSibling;
          }
          return nodes;
        }
        /**
         * @param {string} selector
         * @returns {Element[]}
         */
        querySelectorAll(selector) {
          return this.childNodes.reduce(
            (results, node) => {
              if (is.element(node)) {
                if (node.matches(selector)) results.push(node);
                const nodeList = node.querySelectorAll(selector);
                for (let i = 0; i < nodeList.length; i++) {
                  results.push(nodeList[i]);
                }
              }
              return results;
            },
            /** @type {Element[]} */
            []
          );
        }
        /**
         * @param {Node} node
         * @param {Node} referenceNode
         * @returns {Node}
         */
        insertBefore(node, referenceNode) {
          return this.realParentNode.insertBefore(node, referenceNode);
        }
        /**
         * @param {Node} node
         * @param {Node} referenceNode
         * @returns {Node}
         */
        moveBefore(node, referenceNode) {
          return this.realParentNode.moveBefore(node, referenceNode);
        }
        /**
         * for later use with populateIdMapWithTree to halt upwards iteration
         * @returns {Node}
         */
        get __idiomorphRoot() {
          return this.originalNode;
        }
      }
      function parseContent(newContent) {
        var _a6;
        let parser = new DOMParser();
        let contentWithSvgsRemoved = newContent.replace(
          /<svg(\s[^>]*>|>)([\s\S]*?)<\/svg>/gim,
          ""
        );
        if (contentWithSvgsRemoved.match(/<\/html>/) || contentWithSvgsRemoved.match(/<\/head>/) || contentWithSvgsRemoved.match(/<\/body>/)) {
          let content = parser.parseFromString(newContent, "text/html");
          (_a6 = content.doctype) == null ? void 0 : _a6.remove();
          if (contentWithSvgsRemoved.match(/<\/html>/)) {
            generatedByIdiomorph.add(content);
            return content;
          } else {
            let htmlElement = content.firstChild;
            if (htmlElement) {
              generatedByIdiomorph.add(htmlElement);
            }
            return htmlElement;
          }
        } else {
          let responseDoc = parser.parseFromString(
            "<body><template>" + newContent + "</template></body>",
            "text/html"
          );
          let content = (
            /** @type {HTMLTemplateElement} */
            responseDoc.body.querySelector("template").content
          );
          generatedByIdiomorph.add(content);
          return content;
        }
      }
      return { normalizeElement: normalizeElement2, normalizeParent: normalizeParent2 };
    })();
    const is = /* @__PURE__ */ (function() {
      const element = (value) => value instanceof Element || (value == null ? void 0 : value.nodeType) === Node.ELEMENT_NODE;
      const htmlElement = (value, localName) => element(value) && value.localName === localName && value.namespaceURI === "http://www.w3.org/1999/xhtml";
      return {
        element,
        /** @param {unknown} value @returns {value is Node} */
        node: (value) => value instanceof Node || typeof /** @type {any} */
        (value == null ? void 0 : value.nodeType) === "number",
        /** @param {Node | null | undefined} value @returns {value is Document} */
        document: (value) => value instanceof Document || (value == null ? void 0 : value.nodeType) === Node.DOCUMENT_NODE,
        /** @param {Node | null | undefined} value @returns {value is HTMLTemplateElement} */
        templateElement: (value) => htmlElement(value, "template"),
        /** @param {Node | null | undefined} value @returns {value is HTMLHeadElement} */
        headElement: (value) => htmlElement(value, "head"),
        /** @param {Node | null | undefined} value @returns {value is HTMLInputElement} */
        inputElement: (value) => htmlElement(value, "input"),
        /** @param {Node | null | undefined} value @returns {value is HTMLOptionElement} */
        optionElement: (value) => htmlElement(value, "option"),
        /** @param {Node | null | undefined} value @returns {value is HTMLTextAreaElement} */
        textAreaElement: (value) => htmlElement(value, "textarea")
      };
    })();
    return {
      morph: morph2,
      defaults
    };
  })();

  // scoring/static/js/stencils.js
  var trees = {};
  var Markup = class {
    /** @param {string} html */
    constructor(html) {
      this.html = html;
    }
  };
  function parse(markup) {
    const holder = document.createElement("template");
    holder.innerHTML = markup.html;
    return holder.content;
  }
  function fill(name, context) {
    if (!trees[name]) {
      for (const script of Array.from(document.querySelectorAll("script.stencils"))) {
        Object.assign(trees, JSON.parse(script.textContent ?? ""));
      }
    }
    return new Markup(walk(trees[name], context));
  }
  var walk = (tree, context) => tree.map((node) => typeof node === "string" ? node : fillTag(node, context)).join("");
  function fillTag(tag, context) {
    if (tag[0] === "show") return escaped(valueAt(tag[1], context));
    if (tag[0] === "if") return walk(holds(tag[1], context) ? tag[2] : tag[3], context);
    const [, name, path, body, empty] = tag;
    const values = [...valueAt(path, context) ?? []];
    if (!values.length) return walk(empty, context);
    return values.map((value) => walk(body, { ...context, [name]: value })).join("");
  }
  var valueAt = (path, context) => path.split(".").reduce((value, key) => value == null ? void 0 : value[key], context);
  function holds(condition, context) {
    function passes(test) {
      const [, not, path, text] = test.match(/^(not )?(\S+)(?: == "(.*)")?$/) ?? [];
      const value = valueAt(path, context);
      const isTrue = text ? value === text : Boolean(Array.isArray(value) ? value.length : value);
      return not ? !isTrue : isTrue;
    }
    return condition.split(" or ").some((all) => all.split(" and ").every(passes));
  }
  function escaped(value) {
    if (value instanceof Markup) return value.html;
    return String(value ?? "").replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  }

  // scoring/static/js/morphing.js
  var isTouched = (field2) => field2.matches("input, textarea, option") && (field2.value !== (field2.defaultValue ?? field2.value) || field2.checked !== field2.defaultChecked || field2.selected !== field2.defaultSelected);
  function mayChange(name, element, how) {
    if (/^(data-|href|formaction)/.test(name) && element.matches("a, button"))
      element.blur();
    if (name === "open") return how === "update";
    return !(["value", "checked", "selected"].includes(name) && isTouched(element));
  }
  var differs = (old, fresh) => !old.isEqualNode(fresh);
  var morphTo = (element, fresh, morphStyle) => Idiomorph.morph(element, morphStyle === "outerHTML" ? fresh.children : [...fresh.childNodes], {
    morphStyle,
    callbacks: { beforeNodeMorphed: differs, beforeAttributeUpdated: mayChange }
  });
  var morph = (element, markup) => morphTo(element, parse(markup), "outerHTML");
  function morphBlocks(element, markup) {
    const fresh = parse(markup);
    for (const parent of [element, ...fresh.children]) {
      for (const node of [...parent.childNodes]) if (node instanceof Text) node.remove();
    }
    morphTo(element, fresh, "outerHTML");
  }
  var morphInside = (element, markup) => morphTo(element, parse(markup), "innerHTML");
  var _a3;
  (_a3 = window.htmx) == null ? void 0 : _a3.defineExtension("morph", {
    isInlineSwap: (style) => style === "morph",
    /** @type {(style: string, element: Element, fresh: DocumentFragment) => unknown} */
    handleSwap: (style, element, fresh) => style === "morph" && morphTo(element, fresh, "outerHTML")
  });

  // scoring/static/js/rules/hands.js
  var RuleError = class extends Error {
    /**
     * @param {string} kind The name of the class in errors.py.
     * @param {{side?: number | null, text?: string, total?: number, expected?: number, key?: string}} [facts]
     */
    constructor(kind, facts = {}) {
      super(kind);
      this.kind = kind;
      this.side = facts.side ?? null;
      this.text = facts.text;
      this.total = facts.total;
      this.expected = facts.expected;
      this.key = facts.key;
    }
  };
  var sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  var tileText = (tile2) => `${tile2.left}-${tile2.right}`;
  var upright = ({ left, right }) => ({ left: Math.max(left, right), right: Math.min(left, right) });
  var handOfTiles = (tiles) => ({ pips: sum(tiles.map((tile2) => tile2.left + tile2.right)), tiles });
  var handText = (hand) => hand.tiles.map(tileText).join(" ") || String(hand.pips);
  var HALVES = [0, 1, 2, 3, 4, 5, 6];
  var SET = HALVES.flatMap((left) => HALVES.slice(0, left + 1).map((right) => ({ left, right })));
  var PIPS_IN_SET = handOfTiles(SET).pips;
  var SPACE = "[\\p{White_Space}\\x1c-\\x1f]";
  var SPACES = new RegExp(`${SPACE}+`, "gu");
  var OUTER_SPACES = new RegExp(`^${SPACE}+|${SPACE}+$`, "gu");
  var NUMBER = /^[0-9]{1,9}$/;
  var NEGATIVE = new RegExp(`^[-\u2013\u2014\u2212]${SPACE}*[0-9]+$`, "u");
  var TILE = /^([0-9]{1,3})[-–—−:]([0-9]{1,3})$/;
  var strip = (text) => text.replace(OUTER_SPACES, "");
  function readHand(typed) {
    const text = strip(typed);
    if (!text) throw new RuleError("MissingHand");
    if (NUMBER.test(text)) return { pips: Number(text), tiles: [] };
    if (NEGATIVE.test(text)) throw new RuleError("NegativeHand", { text });
    const words2 = text.replace(/,/g, " ").split(SPACES).filter(Boolean);
    if (!words2.length) throw new RuleError("UnreadableHand", { text });
    return handOfTiles(words2.map((word) => readTile(word, text)));
  }
  function worth(hand, rules) {
    if (hand.pips === 0) return rules.lone_blank;
    if (handText(hand) === "6-6") return rules.lone_six;
    return hand.pips;
  }
  function readTile(word, whole) {
    const halves = word.match(TILE);
    if (!halves) throw new RuleError("UnreadableHand", { text: whole });
    const tile2 = { left: Number(halves[1]), right: Number(halves[2]) };
    if (!HALVES.includes(upright(tile2).left)) throw new RuleError("UnknownTile", { text: word });
    return tile2;
  }
  var handsToJson = (hands) => hands.map(entryToJson);
  function handsFromJson(entries) {
    return entries.map((entry, side) => {
      try {
        return entryFromJson(entry);
      } catch (error2) {
        if (error2 instanceof RuleError) error2.side = side;
        throw error2;
      }
    });
  }
  function entryToJson(entry) {
    const hands = entry.map((hand) => hand.tiles.length ? handText(hand) : hand.pips);
    return hands.length > 1 ? hands : hands[0] ?? null;
  }
  function entryFromJson(entry) {
    if (entry === null) return [];
    if (!Array.isArray(entry)) return [handFromJson(entry)];
    if (entry.length < 2) throw new RuleError("MissingHand");
    return entry.map(handFromJson);
  }
  function handFromJson(hand) {
    if (hand === null) throw new RuleError("MissingHand");
    if (typeof hand === "string" || Number.isInteger(hand)) return readHand(String(hand));
    throw new RuleError("UnreadableHand", { text: JSON.stringify(hand) });
  }

  // scoring/static/js/rules/lead.js
  function leaderOf(rules, tally) {
    if (rules.lead === "double") return null;
    for (const { winner, played: played2 } of [...tally.steps].reverse()) {
      if (winner !== null) return { side: winner, seat: played2.seat };
    }
    return null;
  }

  // scoring/static/js/rules/rounds.js
  var IMPLAUSIBLE_PIPS = 100;
  function tableOf(seats3) {
    const sizes = seats3.map((side) => side.length);
    if (!["2,2", "1,1", "1,1,1", "1,1,1,1"].includes(sizes.join())) throw new RuleError("BadTable");
    return { sides: sizes.length, pairs: sizes[0] === 2 };
  }
  var sideSize = (table) => table.pairs ? 2 : 1;
  var sidesOf = (table) => [...Array(table.sides).keys()];
  var countsPartner = (table, rules) => table.pairs && rules.partner_pips === "added";
  var pricesLoneSix = (rules) => rules.lone_six !== 12;
  var pricesLoneTiles = (rules) => rules.lone_blank !== 0 || pricesLoneSix(rules);
  var pipsOf = (played2, side) => sum(played2.hands[side].map((hand) => hand.pips));
  var totalPips = (played2) => sum(played2.hands.flat().map((hand) => hand.pips));
  function isPairTotal(played2, side, table) {
    return table.pairs && side !== played2.out && played2.hands[side].length === 1;
  }
  function checkRound(played2, table, rules) {
    if (played2.hands.length !== table.sides) throw new RuleError("WrongHandCount", { expected: table.sides });
    checkEnding(played2, table);
    for (const [side, entry] of played2.hands.entries()) {
      const wentOut = side === played2.out;
      if (entry.length > sideSize(table) - Number(wentOut)) throw new RuleError("ExtraHand", { side });
      if (!entry.length && !wentOut) throw new RuleError("MissingHand", { side });
    }
    if (played2.out !== null && countsPartner(table, rules) && !played2.hands[played2.out].length) {
      throw new RuleError("MissingPartnerHand", { side: played2.out });
    }
    checkTiles(played2);
    const total = totalPips(played2);
    if (total > PIPS_IN_SET) {
      const pips = sidesOf(table).map((side) => pipsOf(played2, side));
      throw new RuleError("TooManyPips", { side: pips.indexOf(Math.max(...pips)), total });
    }
  }
  function checkEnding({ out, seat }, table) {
    const seats3 = table.pairs ? [0, 1] : [0];
    const valid = out === null ? seat === null : sidesOf(table).includes(out) && seats3.includes(seat ?? 0);
    if (!valid) throw new RuleError("BadEnding");
  }
  function checkTiles(played2) {
    const seen = /* @__PURE__ */ new Set();
    for (const [side, entry] of played2.hands.entries()) {
      for (const tile2 of entry.flatMap((hand) => hand.tiles)) {
        const name = tileText(upright(tile2));
        if (seen.has(name)) throw new RuleError("RepeatedTile", { side, text: tileText(tile2) });
        seen.add(name);
      }
    }
  }
  function notesOn(played2, table) {
    const notes = [];
    const total = totalPips(played2);
    if (played2.out === null && total % 2) notes.push({ doubt: "ODD_FISH", pips: total, side: null });
    let blanks = 0;
    for (const [side, entry] of played2.hands.entries()) {
      const pips = pipsOf(played2, side);
      if (pips >= IMPLAUSIBLE_PIPS) notes.push({ doubt: "HUGE_HAND", pips, side });
      if (table.pairs && side !== played2.out && pips === 0) notes.push({ doubt: "EMPTY_PAIR", pips, side });
      if (!isPairTotal(played2, side, table)) blanks += entry.filter((hand) => hand.pips === 0).length;
    }
    if (blanks > 1) notes.push({ doubt: "TWO_BLANKS", pips: 0, side: null });
    return notes;
  }

  // scoring/static/js/rules/step.js
  function blankScore(sides) {
    return { written: Array(sides).fill(0), remembered: Array(sides).fill(0), carried: 0 };
  }
  function scoreRound(rules, table, before, played2) {
    const worths = valueHands(rules, table, played2);
    const { winner, penalties } = findPenalties(rules, table, played2, worths);
    let carried = before.carried;
    if (winner !== null && carried) {
      payCarried(penalties, worths, carried);
      carried = 0;
    }
    const written = [...before.written];
    const remembered = [...before.remembered];
    const workings = worths.map((worth2, side) => {
      const penalty = penalties.get(side);
      if (penalty) {
        const working = writeOrRemember(rules, worth2, penalty, written[side], remembered[side]);
        if (working.fate === "written") {
          written[side] += working.points;
          remembered[side] = 0;
        } else if (working.fate === "remembered") {
          remembered[side] = working.points;
        }
        return working;
      }
      if (side === winner) {
        const burnt = rules.small_penalty === "burnt_on_win" ? remembered[side] : 0;
        remembered[side] -= burnt;
        return { ...workingOf("won", worth2), burnt };
      }
      if (rules.fish_tie === "carry") {
        carried += worth2;
        return workingOf("carried", worth2);
      }
      return workingOf("redealt", worth2);
    });
    return { played: played2, winner, workings, before, after: { written, remembered, carried } };
  }
  function valueHands(rules, table, played2) {
    return played2.hands.map(
      (entry, side) => isPairTotal(played2, side, table) ? entry[0].pips : sum(entry.map((hand) => worth(hand, rules)))
    );
  }
  function scoreAlike(rules, table, one, other) {
    function essence(played2) {
      const worths = valueHands(rules, table, played2);
      if (played2.out !== null && !countsPartner(table, rules)) worths[played2.out] = 0;
      return JSON.stringify([played2.out, worths]);
    }
    const seatsAgree = one.seat === other.seat || one.seat === null || other.seat === null;
    return seatsAgree && essence(one) === essence(other);
  }
  function findPenalties(rules, table, played2, worths) {
    const sides = sidesOf(table);
    if (played2.out !== null) {
      const partner = countsPartner(table, rules) ? worths[played2.out] : 0;
      const losers = sides.filter((side) => side !== played2.out);
      return { winner: played2.out, penalties: penaltiesOf(losers, worths, { partner }) };
    }
    const least = Math.min(...worths);
    const heavier = sides.filter((side) => worths[side] > least);
    if (heavier.length === table.sides - 1) {
      const winners = { own: 0, all: least, difference: 0 - least }[rules.fish_writes];
      return { winner: worths.indexOf(least), penalties: penaltiesOf(heavier, worths, { winners }) };
    }
    return { winner: null, penalties: settleTiedFish(rules, worths, heavier) };
  }
  function settleTiedFish(rules, worths, heavier) {
    const everyone = [...worths.keys()];
    return penaltiesOf({ carry: heavier, both: everyone, redeal: [] }[rules.fish_tie], worths);
  }
  function payCarried(penalties, worths, carried) {
    const most = Math.max(...[...penalties.keys()].map((side) => worths[side]));
    for (const [side, penalty] of penalties) {
      if (worths[side] === most) penalty.carried = carried;
    }
  }
  function writeOrRemember(rules, worth2, penalty, written, remembered) {
    const writes = rules.threshold_rule === "sum" ? pointsOf(penalty) + remembered >= rules.threshold : written > 0 || pointsOf(penalty) >= rules.threshold;
    if (writes) return workingOf("written", worth2, penalty, remembered);
    if (rules.small_penalty === "dropped") return workingOf("dropped", worth2, penalty);
    return workingOf("remembered", worth2, penalty, remembered);
  }
  function penaltiesOf(payers, worths, added) {
    return new Map(
      payers.map((side) => [side, { own: worths[side], winners: 0, partner: 0, carried: 0, ...added }])
    );
  }
  function pointsOf(penalty) {
    return penalty.own + penalty.winners + penalty.partner + penalty.carried;
  }
  function workingOf(fate, worth2, penalty = null, recalled = 0) {
    return { fate, worth: worth2, penalty, recalled, burnt: 0, points: penalty ? pointsOf(penalty) + recalled : 0 };
  }

  // scoring/static/js/rules/replay.js
  function replay(rules, table, rounds, options = {}) {
    const { result, abandoned, finished, goat: goat2 = null } = options;
    const start = options.start ?? blankScore(table.sides);
    if (goat2 !== null) {
      if (table.sides !== 2) throw new RuleError("GoatNeedsTwoSides");
      if (goat2 !== 0 && goat2 !== 1) throw new RuleError("BadGoat");
      if (rounds.length || result || !isBlank(start)) throw new RuleError("GoatWithRecords");
    }
    const steps = [];
    let score = start;
    for (const played2 of rounds) {
      if (reachedLimit(rules, score)) break;
      const step = scoreRound(rules, table, score, played2);
      steps.push(step);
      score = step.after;
    }
    if (result) {
      checkResult(result);
      score = { ...score, written: result };
    }
    const records = goat2 === null ? score.written : null;
    const isDecided = !records || Boolean(result) || reachedLimit(rules, score);
    const isEarly = Boolean(finished) && !(abandoned || isDecided);
    const over = !abandoned && (isDecided || isEarly && !isLevel(score));
    if (!over) return { start, steps, score, records, goats: [], winners: [], dry: [], over, isEarly };
    const { goats, winners, dry } = goat2 === null ? rank(score.written, !isEarly) : rankByGoat(goat2);
    return { start, steps, score, records, goats, winners, dry, over, isEarly };
  }
  var isOpen = ({ abandoned }, { over, isEarly }) => !(abandoned || over || isEarly);
  var isLevel = ({ written }) => new Set(written).size === 1;
  function isEarlyResult(rules, tally, result) {
    const played2 = scoreAfter(tally, tally.steps.length);
    return String(result) === String(played2.written) && !(reachedLimit(rules, played2) || isLevel(played2));
  }
  var isBlank = ({ written, remembered, carried }) => ![...written, ...remembered, carried].some(Boolean);
  var scoreAfter = (tally, rounds) => rounds ? tally.steps[rounds - 1].after : tally.start;
  var reachedLimit = (rules, score) => Math.max(...score.written) >= rules.limit;
  function checkResult(result) {
    if (!result.some(Boolean)) throw new RuleError("BlankResult");
  }
  function rank(records, mayBeDry = true) {
    const inOrder = [...records].sort((one, other) => one - other);
    const lowest = inOrder[0];
    const highest = inOrder[inOrder.length - 1];
    const sides = [...records.keys()];
    const winners = sides.filter((side) => records[side] === lowest && lowest !== highest);
    return {
      places: records.map((record2) => inOrder.indexOf(record2) + 1),
      goats: sides.filter((side) => records[side] === highest),
      winners,
      dry: mayBeDry && lowest === 0 ? winners : []
    };
  }
  var rankByGoat = (goat2) => ({
    places: goat2 ? [1, 2] : [2, 1],
    goats: [goat2],
    winners: [1 - goat2],
    dry: []
  });

  // scoring/static/js/wording/catalog.js
  var loaded;
  var pluralRules;
  function catalog() {
    const element = !loaded && document.getElementById("catalog");
    if (element) loaded = JSON.parse(element.textContent ?? "");
    return loaded ?? { language: "en", texts: {}, plurals: {} };
  }
  var gettext = (id) => catalog().texts[id] ?? id;
  var ngettext = (one, many, count) => pluralForm(one, count) ?? (count === 1 ? one : many);
  function pluralForm(id, count) {
    const { language, plurals } = catalog();
    const forms = plurals[id];
    if (!forms) return void 0;
    pluralRules = pluralRules ?? new Intl.PluralRules(language);
    return forms[pluralRules.select(count)] ?? forms.other;
  }
  function format(text, values) {
    return text.replace(/%%|%(?:\((\w+)\))?[sd]/g, (placeholder, name) => {
      if (placeholder === "%%") return "%";
      return String(typeof values === "object" ? values[name] : values);
    });
  }

  // scoring/static/js/wording/rounds.js
  var sideLabel = (names2) => names2.join(" + ");
  var namesIn = ({ seats: seats3 }) => seats3.map((side) => side.map(({ name }) => name));
  var titleOf = (setup) => namesIn(setup).map(sideLabel).join(" \u2014 ");
  function endingLabel(out, seat, seats3) {
    if (out === null) return gettext("Fish");
    return format(gettext("Out: %s"), playerOrSide(out, seat, seats3));
  }
  function leadLabel(rules, tally, seats3) {
    const leader = leaderOf(rules, tally);
    if (leader) return format(gettext("Leads: %s"), playerOrSide(leader.side, leader.seat, seats3));
    return rules.lead !== "double" && isFromPaper(tally) ? "" : gettext("Leads: the lowest double");
  }
  var isFromPaper = ({ start }) => !isBlank(start);
  var playerOrSide = (side, seat, seats3) => seat === null ? sideLabel(seats3[side]) : seats3[side][seat];
  var entryText = (entry) => entry.map(handText).join(" + ");
  function describeRound(played2, seats3) {
    const { out, seat } = played2;
    const holder = (side) => side === out && seat !== null && seats3[side][1 - seat] || sideLabel(seats3[side]);
    const hands = played2.hands.flatMap(
      (entry, side) => entry.length ? [`${holder(side)}: ${entryText(entry)}`] : []
    );
    return `${endingLabel(played2.out, played2.seat, seats3)} \xB7 ${hands.join("; ")}`;
  }
  var NO_RECORD = "\u2014";
  var totalText = (tally) => {
    var _a6;
    return ((_a6 = tally.records) == null ? void 0 : _a6.join("\xA0:\xA0")) ?? NO_RECORD;
  };
  var recordText = (records, side) => `${(records == null ? void 0 : records[side]) ?? NO_RECORD}`;
  var pipsText = (played2) => played2.hands.flatMap((entry, side) => entry.length ? [pipsOf(played2, side)] : []).join("\xA0:\xA0");
  var briefly = (played2, names2) => `${endingLabel(played2.out, played2.seat, names2)}\xA0\xB7 ${pipsText(played2)}`;
  var dateFormats = {};
  var twoDigits = (number) => String(number).padStart(2, "0");
  function dayAndTime(began, language) {
    const [year, month, day] = [began.getFullYear(), began.getMonth(), began.getDate()];
    dateFormats[language] ?? (dateFormats[language] = new Intl.DateTimeFormat(language, {
      day: "numeric",
      month: "long",
      timeZone: "UTC"
    }));
    const date = dateFormats[language].format(Date.UTC(year, month, day));
    return {
      day: `${twoDigits(day)}.${twoDigits(month + 1)}.${year}`,
      when: `${date} ${year}, ${twoDigits(began.getHours())}:${twoDigits(began.getMinutes())}`
    };
  }
  var goatsLine = (labels) => format(labels.length > 1 ? gettext("Goats: %s") : gettext("Goat: %s"), labels.join("; "));
  function describeResult({ records, goats, winners, dry }, seats3) {
    const labels = (sides) => sides.map((side) => sideLabel(seats3[side]));
    const lines = (records == null ? void 0 : records.map((record2, side) => `${sideLabel(seats3[side])}: ${record2}`)) ?? [
      gettext("Nobody kept the records.")
    ];
    if (goats.length) lines.push(goatsLine(labels(goats)));
    if (winners.length)
      lines.push(format(dry.length ? gettext("Dry win: %s") : gettext("Win: %s"), labels(winners).join("; ")));
    return lines;
  }
  function explainWorking(step, side, rules, table) {
    const working = step.workings[side];
    if (working.fate === "won") return explainWin(step, side);
    if (working.fate === "redealt") {
      return format(gettext("%d in hand. A tie is redealt, so nothing is written."), working.worth);
    }
    const terms = [ownTerms(step.played, side, rules, table), ...addedTerms(working)].join(" ");
    const points = working.fate === "carried" ? working.worth : working.points;
    const sum2 = terms === String(points) ? terms : `${terms} = ${points}`;
    const values = { sum: sum2, threshold: rules.threshold };
    if (working.fate === "written") {
      const records = `${step.before.written[side]}\xA0\u2192\xA0${step.after.written[side]}`;
      return format(gettext("%(sum)s written: %(records)s"), { sum: sum2, records });
    }
    if (working.fate === "carried") return format(gettext("%(sum)s carried: the fish is tied"), values);
    if (working.fate === "dropped") return format(gettext("%(sum)s not written: under %(threshold)d"), values);
    if (rules.threshold_rule === "opening") {
      return format(gettext("%(sum)s remembered until one penalty reaches %(threshold)d"), values);
    }
    return format(gettext("%(sum)s remembered: under %(threshold)d"), values);
  }
  function explainNote({ doubt, pips, side }, seats3) {
    const values = { pips, side: side === null ? "" : sideLabel(seats3[side]) };
    switch (doubt) {
      case "ODD_FISH":
        return format(
          gettext("The hands add up to %(pips)d, but a fish is always even. Miscounted, or a tile missing?"),
          values
        );
      case "HUGE_HAND":
        return format(gettext("%(side)s: %(pips)d is next to impossible. A slip of the finger?"), values);
      case "EMPTY_PAIR":
        return format(gettext("%(side)s: a pair can hardly hold 0. Count again?"), values);
      case "TWO_BLANKS":
        return gettext("Two players hold 0, but the set has only one 0-0.");
    }
  }
  var rememberedLabel = (points) => format(ngettext("%d remembered", "%d remembered", points), points);
  var carriedLabel = (points) => format(ngettext("%d carried", "%d carried", points), points);
  function explainWin({ played: played2, workings }, side) {
    const { worth: worth2, burnt } = workings[side];
    let said = gettext("Went out.");
    if (played2.out !== side) said = format(gettext("Lightest hand: %d."), worth2);
    else if (played2.hands[side].length) said = format(gettext("Left with the partner: %d."), worth2);
    if (!burnt) return said;
    const burns = ngettext("The win burns %d remembered.", "The win burns %d remembered.", burnt);
    return `${said} ${format(burns, burnt)}`;
  }
  function ownTerms(played2, side, rules, table) {
    if (isPairTotal(played2, side, table)) return String(pipsOf(played2, side));
    return played2.hands[side].map((hand) => handTerm(hand, rules)).join(" + ");
  }
  function handTerm(hand, rules) {
    const worth2 = worth(hand, rules);
    if (worth2 === hand.pips) return String(worth2);
    return format(gettext("%(worth)d for the lone %(tile)s"), { worth: worth2, tile: hand.pips ? "6-6" : "0-0" });
  }
  function addedTerms({ penalty, recalled }) {
    if (!penalty) return [];
    const { winners, partner, carried } = penalty;
    const terms = [];
    if (winners) terms.push(winners > 0 ? "+" : "\u2212", format(gettext("%d of the lightest hand"), Math.abs(winners)));
    if (partner) terms.push("+", format(gettext("%d of the winner\u2019s partner"), partner));
    if (recalled) terms.push("+", rememberedLabel(recalled));
    if (carried) terms.push("+", carriedLabel(carried));
    return terms;
  }
  function quoted(text) {
    const spaced = [...text].slice(0, 200).join("").replace(SPACES, " ");
    const letters = [...spaced.replace(new RegExp("\\p{C}", "gu"), "\uFFFD")];
    const shown3 = letters.length <= 40 ? letters : [...letters.slice(0, 39), "\u2026"];
    return format(gettext("\u201C%s\u201D"), shown3.join(""));
  }
  function explainError({ kind, text = "", total, expected = 0 }) {
    switch (kind) {
      case "MissingHand":
        return gettext("Enter the pips left in this hand.");
      case "MissingPartnerHand":
        return gettext("These rules count the partner\u2019s tiles too. Enter their pips.");
      case "ExtraHand":
        return gettext("There are more hands than players left holding tiles.");
      case "NegativeHand":
        return format(gettext("%s is below zero. Pips cannot be negative."), quoted(text));
      case "UnreadableHand":
        return format(gettext("%s is not a whole number, nor tiles such as 6-4."), quoted(text));
      case "UnknownTile":
        return format(gettext("The set has no tile %s."), text);
      case "RepeatedTile":
        return format(gettext("The tile %s appears twice in this round."), text);
      case "TooManyPips":
        return format(gettext("%(total)s is too many: the whole set has %(most)s pips."), {
          total,
          most: PIPS_IN_SET
        });
      case "BadTable":
        return gettext("A party is two pairs, or two to four players each for themselves.");
      case "BlankResult":
        return gettext("Every record is 0, so there is no goat.");
      case "GoatNeedsTwoSides":
        return gettext("Only a party of two sides can be known by its goat alone. This one needs records.");
      case "BadGoat":
        return gettext("The goat must be 0 for the first side, or 1 for the second.");
      case "GoatWithRecords":
        return gettext("A party known only by its goat cannot have rounds, a result or a start from paper.");
      case "WrongHandCount":
        return format(gettext("There must be one entry in hands for each side: %d in all."), expected);
      default:
        return gettext("Choose who went out, or a fish.");
    }
  }

  // scoring/static/js/rules/settings.js
  var NUMBERS = {
    limit: { least: 1, most: 1e3, step: 1 },
    threshold: { least: 0, most: 168, step: 1 },
    lone_blank: { least: 0, most: 100, step: 1 },
    lone_six: { least: 0, most: 100, step: 1 },
    deal: { least: 5, most: 7, step: 2 }
  };
  var CHOICES = {
    threshold_rule: ["sum", "opening"],
    small_penalty: ["remembered", "burnt_on_win", "dropped"],
    fish_writes: ["own", "all", "difference"],
    fish_tie: ["carry", "both", "redeal"],
    partner_pips: ["ignored", "added"],
    lead: ["winner", "double"]
  };
  var DEFAULTS = {
    limit: 101,
    threshold: 13,
    threshold_rule: "sum",
    small_penalty: "remembered",
    fish_writes: "own",
    fish_tie: "carry",
    partner_pips: "ignored",
    lone_blank: 0,
    lone_six: 12,
    deal: null,
    agreed: "",
    lead: "winner"
  };
  var PRESETS = {
    classic: DEFAULTS,
    opening: { ...DEFAULTS, threshold_rule: "opening", small_penalty: "burnt_on_win", deal: 7 },
    sea: { ...DEFAULTS, threshold: 25, limit: 125 }
  };
  var PRESET_KEYS = ["limit", "threshold", "threshold_rule", "small_penalty", "deal"];
  function rulesFromJson(given) {
    for (const [key, value] of Object.entries(given)) {
      if (!Object.keys(DEFAULTS).includes(key)) throw new RuleError("UnknownSetting", { key });
      if (!allows(key, value)) throw new RuleError("BadSetting", { key });
    }
    return { ...DEFAULTS, ...given };
  }
  var dealtFor = (rules, players) => ({ ...rules, deal: rules.deal ?? (players === 2 ? 7 : 5) });
  var scoresAs = (one, other) => Object.keys(one).every((key) => ["deal", "agreed", "lead"].includes(key) || one[key] === other[key]);
  function presetOf(rules) {
    if (rules.threshold === PRESETS.sea.threshold && rules.limit === PRESETS.sea.limit) return "sea";
    const keys = PRESET_KEYS.filter((key) => key !== "deal");
    return Object.keys(PRESETS).find((name) => keys.every((key) => rules[key] === PRESETS[name][key])) ?? null;
  }
  function departsFromPreset(rules) {
    const name = presetOf(rules);
    return name !== null && !scoresAs({ ...PRESETS[name], fish_tie: rules.fish_tie }, rules);
  }
  function allows(key, value) {
    if (key in NUMBERS && typeof value === "number") {
      const { least, most, step } = NUMBERS[key];
      return value >= least && value <= most && (value - least) % step === 0;
    }
    if (key in CHOICES) return CHOICES[key].some((choice) => choice === value);
    return key === "agreed" && typeof value === "string" || key === "deal" && value === null;
  }

  // scoring/static/js/wording/settings.js
  function rulesChip(rules) {
    const names2 = { classic: gettext("Classic"), opening: gettext("Opening at 13"), sea: gettext("Sea goat") };
    const preset = presetOf(rules);
    return {
      name: preset ? names2[preset] : gettext("House rules"),
      mark: departsFromPreset(rules) ? gettext("with changes") : "",
      numbers: `${rules.threshold}/${rules.limit}`
    };
  }
  function rulesName(rules) {
    const { name, mark } = rulesChip(rules);
    return mark ? `${name} ${mark}` : name;
  }

  // scoring/static/js/party/fields.js
  var LONGEST_FIELD = 200;
  var BadEntry = class extends Error {
    /**
     * @param {string} field
     * @param {string} message
     */
    constructor(field2, message) {
      super(message);
      this.field = field2;
    }
  };
  function orBadEntry(read) {
    try {
      return read();
    } catch (error2) {
      if (error2 instanceof BadEntry) return error2;
      throw error2;
    }
  }
  function endingText(out, seat) {
    if (out === null) return "fish";
    return seat === null ? `out-${out}` : `out-${out}-${seat}`;
  }
  function readRound(fields, table) {
    const ending = endings(table).find(({ out, seat }) => endingText(out, seat) === fields.ending);
    if (!ending) throw new BadEntry("ending", explainError(new RuleError("BadEnding")));
    const hands = sidesOf(table).map((side) => {
      const [first, second] = [`hand${side}`, `hand${side}b`];
      if (side === ending.out)
        return table.pairs && strip(fields.partner ?? "") ? readField(fields, "partner") : [];
      if (table.pairs && second in fields) return [...readField(fields, first), ...readField(fields, second)];
      return readField(fields, first, table.pairs);
    });
    return { hands, ...ending };
  }
  function readChecked(fields, table, rules) {
    const played2 = readRound(fields, table);
    try {
      checkRound(played2, table, rules);
    } catch (error2) {
      throw error2 instanceof RuleError ? badEntry(error2, played2, fields) : error2;
    }
    return played2;
  }
  function fieldsOf(played2, rules) {
    const fields = { ending: endingText(played2.out, played2.seat) };
    for (const [side, entry] of played2.hands.entries()) {
      if (side === played2.out) {
        fields.partner = entryText(entry);
      } else if (entry.length === 2 && pricesLoneTiles(rules)) {
        [fields[`hand${side}`], fields[`hand${side}b`]] = entry.map(handText);
      } else {
        fields[`hand${side}`] = entry.map(handText).join("+");
      }
    }
    return fields;
  }
  function endings(table) {
    const seats3 = table.pairs ? [0, 1, null] : [null];
    return [
      ...sidesOf(table).flatMap((out) => seats3.map((seat) => ({ out, seat }))),
      { out: null, seat: null }
    ];
  }
  function readField(fields, name, forPair = false) {
    const text = fields[name] ?? "";
    const terms = text.split("+");
    try {
      return forPair && terms.length === 2 ? terms.map(readAddedHand) : [readAddedHand(text)];
    } catch (error2) {
      throw error2 instanceof RuleError ? new BadEntry(name, explainError(error2)) : error2;
    }
  }
  function readAddedHand(text) {
    if ([...text].length > LONGEST_FIELD) throw new RuleError("UnreadableHand", { text });
    const terms = text.split("+").map(readHand);
    if (terms.every((term) => term.tiles.length)) return handOfTiles(terms.flatMap((term) => term.tiles));
    if (terms.some((term) => term.tiles.length)) throw new RuleError("UnreadableHand", { text });
    return { pips: sum(terms.map((term) => term.pips)), tiles: [] };
  }
  function badEntry(error2, played2, fields) {
    const { side } = error2;
    let field2 = `hand${side}`;
    if (side === null) field2 = "ending";
    else if (side === played2.out) field2 = "partner";
    else if (`${field2}b` in fields && blamesSecondHand(error2, played2.hands[side])) field2 += "b";
    return new BadEntry(field2, explainError(error2));
  }
  function blamesSecondHand(error2, entry) {
    const last = entry[entry.length - 1];
    if (error2.kind === "RepeatedTile") return last.tiles.some((tile2) => tileText(tile2) === error2.text);
    return last.pips > entry[0].pips;
  }

  // scoring/static/js/party/preview.js
  var cellsOf = ({ facts, names: names2, table }, step) => step.workings.map(({ fate, worth: worth2, points, burnt }, side) => ({
    label: sideLabel(names2[side]),
    fate,
    points: fate === "carried" ? worth2 : points,
    record: step.after.written[side],
    working: explainWorking(step, side, facts.rules, table),
    tiles: step.played.hands[side].flatMap(({ tiles }) => tiles),
    goes_without_saying: side === step.played.out && !(burnt || step.played.hands[side].length)
  }));
  var readIn = ({ facts, table }, fields) => orBadEntry(() => readChecked(fields, table, facts.rules));
  function previewOf(view, fields, before, news) {
    const context = contextOf(view, fields, before);
    return fill("party/_preview.html", news ? { ...context, notes: [news, ...context.notes ?? []] } : context).html;
  }
  function contextOf(view, fields, before) {
    const { facts, tally, table, names: names2 } = view;
    if (Object.values(fields).some((typed) => /^\s*$|\+\s*$/.test(typed))) return {};
    const played2 = readIn(view, fields);
    if (played2 instanceof BadEntry) return { problem: played2.message };
    const notes = notesOn(played2, table).map((note2) => explainNote(note2, names2));
    if (before > tally.steps.length || reachedLimit(facts.rules, scoreAfter(tally, before))) {
      return { notes, remark: gettext("Not counted: the party was already over.") };
    }
    const step = scoreRound(facts.rules, table, scoreAfter(tally, before), played2);
    const cells = cellsOf(view, step).filter(({ fate }, side) => fate !== "won" || step.workings[side].burnt);
    return {
      cells,
      notes,
      remark: reachedLimit(facts.rules, step.after) ? gettext("This round ends the party.") : ""
    };
  }

  // scoring/static/js/party/race.js
  var [LEFT, RIGHT, TOP, BOTTOM] = [44, 310, 12, 138];
  function raceChart({ tally, names: names2, facts }) {
    if (!tally.steps.length) return null;
    const scores = [tally.start, ...tally.steps.map(({ after }) => after)].map(({ written }) => written);
    const most = Math.max(facts.rules.limit, ...scores.flat());
    const height = (value) => Math.floor(BOTTOM - value / most * (BOTTOM - TOP));
    const step = (RIGHT - LEFT) / tally.steps.length;
    const lines = names2.map((side, index) => {
      const points = scores.map((written, round) => [Math.floor(LEFT + round * step), height(written[index])]);
      const [end_x, end_y] = points[points.length - 1];
      return { number: index + 1, label: sideLabel(side), points: points.join(" "), end_x, end_y };
    });
    const marks = [0, facts.rules.limit].map((value) => ({ value, y: height(value) }));
    return { label: gettext("The race to the limit, round by round"), lines, marks };
  }

  // scoring/static/js/party/table.js
  var DOUBLE_TAP_MS = 350;
  var byId = (id) => (
    /** @type {HTMLElement} */
    document.getElementById(id)
  );
  var opening = JSON.parse(byId("opening").textContent ?? "");
  var firstScreen = opening.inPocket ? location.pathname : opening.league;
  var keeper = (
    /** @type {Keeper & EveningKeeper & SeasonKeeper} */
    {}
  );
  var panels = /* @__PURE__ */ new Map();
  var boardParts = [];
  var drawers = [];
  var isDrawPutOff = false;
  var steadyTimer = 0;
  var shownId = () => {
    var _a6;
    return ((_a6 = location.href.match(/p\/([\w-]{36})\//)) == null ? void 0 : _a6[1]) ?? "";
  };
  var nameOfPanel = (panel2) => panel2.split("?")[0];
  var shownPanel = () => nameOfPanel(location.hash.slice(1));
  var shownView = () => keeper.viewOf(shownId());
  var addressOf = (id) => id ? `${opening.league}p/${id}/` : firstScreen;
  function onDraw(drawer) {
    drawers.push(drawer);
  }
  function draw() {
    if (!isDrawPutOff) for (const drawer of drawers) drawer();
  }
  function drawOnceAfter(act) {
    isDrawPutOff = true;
    try {
      act();
    } finally {
      isDrawPutOff = false;
      draw();
    }
  }
  function show(id, { panel: panel2, inPlace } = {}) {
    const address = addressOf(id) + (panel2 ? `#${panel2}` : "");
    if (inPlace) history.replaceState(null, "", address);
    else history.pushState({ isPanel: Boolean(panel2) }, "", address);
    steady();
    draw();
    scrollTo(0, 0);
  }
  function closePanel() {
    var _a6;
    if ((_a6 = history.state) == null ? void 0 : _a6.isPanel) history.back();
    else show(shownId(), { inPlace: true });
  }
  function steady() {
    document.body.classList.add("ignoring-taps");
    clearTimeout(steadyTimer);
    steadyTimer = setTimeout(() => document.body.classList.remove("ignoring-taps"), DOUBLE_TAP_MS);
  }
  var controlOf = (event) => (
    /** @type {Element} */
    event.target.closest("a, button")
  );
  addEventListener("popstate", draw);

  // scoring/static/js/party/board.js
  var NEAR_THE_LIMIT = 0.75;
  function boardOf(view, standing) {
    var _a6;
    const { facts, tally, rounds, names: names2, inPlay, isDeleted } = view;
    const summary = [`${opening.leagueName}, ${facts.day}`, ...describeResult(tally, names2)];
    return fill("party/_board.html", {
      ...facts,
      ...standing,
      league: opening.league,
      in_pocket: opening.inPocket,
      can_score: facts.canScore,
      can_correct: facts.canCorrect,
      lost_rights: facts.lostRights,
      in_play: inPlay,
      deleted: isDeleted,
      is_fixed: facts.result !== null,
      has_no_records: !tally.records,
      is_finished_early: tally.isEarly,
      has_goat: tally.over,
      lead: inPlay ? leadLabel(facts.rules, tally, names2) : "",
      sides: names2.length,
      pairs: view.table.pairs,
      limit: facts.rules.limit,
      records: names2.map((_names, side) => recordOf(view, side)),
      carried: tally.score.carried ? format(gettext("Eggs: %d carried"), tally.score.carried) : "",
      from_paper: isFromPaper(tally) ? tally.start.written.join(" : ") : "",
      rows: rounds.map((row, index) => rowOf(view, row, index)),
      last_id: ((_a6 = rounds[rounds.length - 1]) == null ? void 0 : _a6.id) ?? "",
      next_number: rounds.length + 1,
      undo_label: rounds.length ? format(gettext("Undo round %d"), rounds.length) : gettext("Undo"),
      previous: isDeleted || !rounds.length ? facts.follows : null,
      reopened: inPlay && standing.reopened,
      next: inPlay ? null : standing.next,
      has_several_goats: tally.goats.length > 1,
      has_winners: tally.winners.length > 0,
      chart: inPlay ? null : raceChart(view),
      summary: tally.over && !isDeleted ? summary.join("\n") : "",
      reminds_of_owner_link: facts.remindsOfOwnerLink
    });
  }
  function recordOf({ facts, tally, names: names2, table }, side) {
    const [written, remembered] = [tally.score.written[side], tally.score.remembered[side]];
    return {
      label: sideLabel(names2[side]),
      players: names2[side].map((name, seat) => ({ name, ending: endingText(side, table.pairs ? seat : null) })),
      written: recordText(tally.records, side),
      remembered,
      remembered_label: remembered ? rememberedLabel(remembered) : "",
      near: written >= facts.rules.limit * NEAR_THE_LIMIT,
      goat: tally.goats.includes(side),
      won: tally.winners.includes(side),
      dry: tally.dry.includes(side)
    };
  }
  function rowOf(view, { id, played: played2, isUnsent, fields }, index) {
    const { facts, names: names2, table } = view;
    const step = view.tally.steps[index];
    const title = step ? endingLabel(played2.out, played2.seat, names2) : `${describeRound(played2, names2)}. ${gettext("Not counted: the party was already over.")}`;
    return fill("party/_row.html", {
      number: index + 1,
      uid: id,
      title,
      is_fish: played2.out === null,
      cells: step ? cellsOf(view, step) : [],
      notes: notesOn(played2, table).map((note2) => explainNote(note2, names2)),
      editable: facts.canCorrect && !isUnsent,
      is_settled: facts.settled,
      is_unsent: isUnsent,
      is_editable_here: Boolean(fields),
      in_pocket: opening.inPocket
    });
  }

  // scoring/static/js/party/short-names.js
  var GROUPS = ".controls, .records, .hands, .preview, .round[open], .race";
  var ELLIPSIS = "\u2026";
  var HALF_A_LINE_PX = 8;
  var CHARACTER = new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{Emoji_Modifier}|\\u200d.)*", "gsu");
  var ruler = null;
  function shortenNames(root) {
    for (const group of root.querySelectorAll(GROUPS)) {
      const labels = [...group.querySelectorAll(".name")];
      labels.forEach(showWhole);
      group.classList.toggle("tight", false);
      if (!labels.some(overflows)) continue;
      group.classList.add("tight");
      const neighbours = group.matches(".preview") && group.closest("form") || group;
      const names2 = [...neighbours.querySelectorAll(".name")].map((label2) => label2.textContent);
      const shortTexts = labels.map(
        (label2) => overflows(label2) && shorten(label2.textContent, names2, fitIn(label2))
      );
      shortTexts.forEach((text, index) => {
        if (text) showShort(labels[index], text);
      });
    }
  }
  function overflows(label2) {
    if (!label2.clientWidth) return false;
    const text = document.createRange();
    text.selectNodeContents(label2);
    const isTooWide = text.getBoundingClientRect().right > label2.getBoundingClientRect().right + 0.01;
    const isTooTall = label2.scrollHeight > label2.clientHeight + HALF_A_LINE_PX;
    return isTooWide || isTooTall || label2.scrollWidth > label2.clientWidth;
  }
  function showWhole(label2) {
    if (label2.querySelector("[data-short]")) label2.textContent = String(label2.textContent);
  }
  function showShort(label2, text) {
    const whole = document.createElement("span");
    whole.className = "unseen";
    whole.textContent = label2.textContent;
    const short = document.createElement("span");
    short.dataset.short = text;
    short.setAttribute("aria-hidden", "true");
    label2.textContent = "";
    label2.append(short, whole);
  }
  function fitIn(label2) {
    ruler = ruler ?? document.createElement("canvas").getContext("2d");
    const context = (
      /** @type {CanvasRenderingContext2D} */
      ruler
    );
    const style = getComputedStyle(label2);
    context.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = label2.clientWidth - 1;
    const added = ["::before", "::after"].map((part) => {
      var _a6;
      return ((_a6 = getComputedStyle(label2, part).content.match(/^"(.*)"$/)) == null ? void 0 : _a6[1]) ?? "";
    }).join("");
    return (text) => context.measureText(added + text).width <= room;
  }
  function shorten(name, names2, fits) {
    const characters = name.match(CHARACTER) ?? [];
    const others = names2.filter((other) => other !== name);
    const beginning = (length) => characters.slice(0, length).join("");
    let seen = 0;
    while (seen < characters.length && fits(beginning(seen + 1) + ELLIPSIS)) seen += 1;
    if (!others.some((other) => other.startsWith(beginning(seen)))) return null;
    for (let end2 = characters.length; end2 > 0; end2 -= 1) {
      for (let count = Math.min(seen + 1, end2 - 1); count > 1; count -= 1) {
        const cut2 = cutsOf(characters, count, end2).find(
          (each) => !others.some((other) => couldBe(each, other))
        );
        if (cut2 && fits(textOf(cut2))) return textOf(cut2);
      }
    }
    return null;
  }
  function cutsOf(characters, count, end2) {
    const cuts = [];
    for (let headLength = Math.ceil(count / 2); headLength > 0; headLength -= 1) {
      const head = characters.slice(0, headLength).join("");
      const piece = characters.slice(end2 - count + headLength, end2).join("");
      cuts.push({ head: head.trim(), piece: piece.trim(), isEnd: end2 === characters.length });
    }
    return cuts;
  }
  function couldBe({ head, piece, isEnd }, name) {
    return name.startsWith(head) && (isEnd ? name.endsWith(piece) : name.includes(piece, head.length));
  }
  function textOf({ head, piece, isEnd }) {
    return head + ELLIPSIS + piece + (isEnd ? "" : ELLIPSIS);
  }

  // scoring/static/js/party/sheet-view.js
  var drawn = { party: "", last: "" };
  function showDrawn({ isWatched = false } = {}) {
    var _a6, _b2;
    shortenNames(document.body);
    const board = (
      /** @type {HTMLElement} */
      document.getElementById("board")
    );
    const before = drawn;
    drawn = { party: location.href.split("#")[0], last: board.dataset.last ?? "" };
    if (drawn.party !== before.party || drawn.last === before.last) return;
    const hasEnded = board.matches(".ended");
    if (isWatched && !hasEnded) return;
    (_a6 = document.querySelector(".round[open]")) == null ? void 0 : _a6.removeAttribute("open");
    (_b2 = document.querySelector(".sheet")) == null ? void 0 : _b2.scrollTo(0, 0);
    if (hasEnded) scrollTo(0, 0);
  }
  document.addEventListener(
    "toggle",
    ({ target }) => {
      if (!(target instanceof HTMLDetailsElement && target.open && target.matches(".round"))) return;
      for (const part of [target, target.firstElementChild]) part == null ? void 0 : part.scrollIntoView({ block: "nearest" });
    },
    true
  );
  addEventListener("resize", () => shortenNames(document.body));

  // scoring/static/js/party/drawing.js
  var appName = document.title.slice(document.title.lastIndexOf("\xB7"));
  function drawParty(view) {
    const standing = keeper.standingOf(view);
    if (view.id !== shownId()) history.replaceState(history.state, "", addressOf(view.id) + location.hash);
    const parts = boardParts.map((part) => part(view, standing));
    morphBlocks(byId("board"), boardOf(view, Object.assign({}, standing, ...parts)));
    drawBar(view);
    document.body.classList.toggle("watching", !view.facts.canScore);
    showDrawn();
  }
  function drawBar({ id, facts }) {
    const link = (
      /** @type {Element} */
      document.querySelector(".rules-chip")
    );
    morph(link, fill("party/_rules_chip.html", { chip: rulesChip(facts.rules), here: addressOf(id) }));
    document.title = `${titleOf(facts)} ${appName}`;
  }

  // scoring/static/js/pips.js
  var TILE2 = /^([0-9]+)[-–—−:]([0-9]+)$/;
  var words = (text) => text.split(/[\s,+]+/).filter(Boolean);
  var upright2 = (word) => {
    var _a6;
    return (_a6 = word.match(TILE2)) == null ? void 0 : _a6.slice(1).sort().reverse().join("-");
  };
  var tilesIn = (text) => words(text).map(upright2).filter(Boolean);
  function pipsIn(text) {
    return (text.match(/[0-9]+/g) ?? []).reduce((sum2, number) => sum2 + Number(number), 0);
  }
  function isSum(text) {
    return /[0-9][^0-9]/.test(text.trim()) && words(text).every((word) => /^[0-9]+$/.test(word) || upright2(word));
  }
  function afterKey(text, key) {
    const [, earlier, term] = text.match(/^(.*\+|)(.*)$/);
    const endsInTile = tilesIn(term).length > 0;
    if (key === "erase") return endsInTile ? text.replace(/[\s,]*[^\s,+]+\s*$/, "") : text.slice(0, -1);
    if (key === "+") return term ? `${text}+` : text;
    if (endsInTile || term === "0") return earlier + key;
    return term.length < 3 ? text + key : text;
  }
  function afterTile(text, tile2) {
    const terms = text.split("+").map((term) => words(term));
    if (tilesIn(text).includes(tile2)) {
      return terms.map((term) => term.filter((word) => upright2(word) !== tile2).join(" ")).filter(Boolean).join("+");
    }
    terms.push([...terms.pop().filter(upright2), tile2]);
    return terms.map((term) => term.join(" ")).join("+");
  }

  // scoring/static/js/entry.js
  var Entry = class {
    // `read` gives the round in some fields or an error, and `preview` the markup of what it would write.
    constructor(form2, { read, preview: preview2, onChange, onSave }) {
      Object.assign(this, { read, preview: preview2, onChange, onSave, pad: "keys", notSix: /* @__PURE__ */ new Set() });
      this.form = form2;
      this.inputs = [...form2.querySelectorAll(".hand input")];
      this.saveLabel = this.part("#save").textContent;
      this.part("#switch-pad").hidden = false;
      for (const input of this.inputs) {
        input.inputMode = "none";
        input.addEventListener("focus", () => input !== this.current && this.select(input));
      }
      form2.addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault());
      form2.addEventListener("click", ({ target }) => {
        var _a6;
        return this.tapped(((_a6 = target.closest("button")) == null ? void 0 : _a6.dataset) ?? {});
      });
      form2.addEventListener("beforeinput", ({ target, data }) => {
        if (this.replacing && /^[0-9]/.test(data ?? "")) target.value = "";
      });
      form2.addEventListener("input", ({ target }) => target.name === "ending" ? this.begin() : this.changed());
      form2.addEventListener("submit", (event) => this.submitted(event));
    }
    part(selector) {
      return this.form.querySelector(selector);
    }
    get shown() {
      return this.inputs.filter((input) => !input.disabled);
    }
    get fields() {
      return Object.fromEntries([this.form.elements.ending, ...this.shown].map(({ name, value }) => [name, value]));
    }
    begin() {
      const ending = this.form.elements.ending;
      const out = ending.value.split("-")[1];
      for (const input of this.inputs) {
        const hand = input.labels[0];
        const isPartner = hand.dataset.side === "partner";
        hand.hidden = input.disabled = isPartner ? !out : hand.dataset.side === out;
        if (isPartner) hand.firstChild.textContent = ending.selectedOptions[0].dataset.partner;
      }
      this.current = this.shown.find((input) => !input.value) ?? this.shown[0];
      this.changed();
      this.select(this.current);
    }
    resume(name) {
      this.select(this.shown.find((input) => input.name === name) ?? this.current);
      this.changed();
    }
    select(input) {
      var _a6;
      this.current = input;
      this.replacing = true;
      this.askingSix = false;
      input.focus({ preventScroll: true });
      this.draw();
      (_a6 = this.onChange) == null ? void 0 : _a6.call(this);
    }
    tapped({ key, tile: tile2, six, keys }) {
      const input = this.current;
      if (keys) {
        this.pad = this.pad === "keys" ? "tiles" : "keys";
        this.askingSix = false;
        this.draw();
      } else if (six) {
        if (six === "yes") input.value = "6-6";
        else this.notSix.add(input);
        this.changed();
      } else if (key || tile2) {
        const text = this.replacing && /[0-9]/.test(key ?? "") ? "" : input.value;
        input.value = key ? afterKey(text, key) : afterTile(text, tile2);
        input.scrollLeft = input.scrollWidth;
        this.changed();
      }
    }
    changed() {
      var _a6;
      this.replacing = this.askingSix = false;
      for (const input of this.inputs) input.removeAttribute("aria-invalid");
      this.part("#entry-error").textContent = "";
      this.showPreview();
      this.draw();
      (_a6 = this.onChange) == null ? void 0 : _a6.call(this);
    }
    showPreview() {
      const html = this.preview(this.fields);
      if (html !== this.previewed) this.part("#preview").innerHTML = this.previewed = html;
    }
    draw() {
      for (const input of this.inputs) {
        input.labels[0].classList.toggle("current", input === this.current);
        input.nextSibling.textContent = isSum(input.value) ? `= ${pipsIn(input.value)}` : "";
      }
      const pad = this.askingSix ? "six" : this.pad;
      for (const each of this.form.querySelectorAll("[data-pad]")) each.hidden = each.dataset.pad !== pad;
      const switcher = this.part("#switch-pad");
      switcher.textContent = switcher.dataset[this.pad === "keys" ? "tiles" : "keys"];
      const mine = tilesIn(this.current.value);
      const taken = this.shown.flatMap((input) => tilesIn(input.value));
      for (const button of this.form.querySelectorAll("[data-tile]")) {
        const isMine = mine.includes(button.dataset.tile);
        button.setAttribute("aria-pressed", isMine);
        button.disabled = !isMine && taken.includes(button.dataset.tile);
      }
      this.part("#save").textContent = this.nextBlank ? this.part("#save").dataset.next : this.saveLabel;
    }
    get nextBlank() {
      return this.shown.find((input) => input !== this.current && !input.value.trim());
    }
    submitted(event) {
      var _a6;
      const isReady = this.check();
      if (!isReady || this.onSave) event.preventDefault();
      if (isReady) (_a6 = this.onSave) == null ? void 0 : _a6.call(this);
    }
    // Whether the round can go. If not, moves to what is left to do.
    check() {
      const { current, nextBlank, shown: shown3 } = this;
      const fault = this.read(this.fields);
      if (fault instanceof Error && (!nextBlank || fault.field === current.name)) {
        return this.refuse(fault.field, fault.message);
      }
      const twelve = (nextBlank ? [current] : shown3).find((input) => this.maybeLoneSix(input));
      if (twelve) {
        this.select(twelve);
        this.askingSix = true;
        return this.draw();
      }
      return nextBlank ? this.select(nextBlank) : true;
    }
    maybeLoneSix(input) {
      const isNewTwelve = input.value.trim() === "12" && input.defaultValue !== "12" && !this.notSix.has(input);
      return isNewTwelve && "asksSix" in this.form.dataset && "onePlayer" in input.dataset;
    }
    refuse(name, message) {
      const input = this.shown.find((each) => each.name === name) ?? this.current;
      this.select(input);
      input.setAttribute("aria-invalid", true);
      this.part("#entry-error").textContent = message;
    }
  };

  // scoring/static/js/party/entry-form.js
  function entryFormOf(view, typed) {
    return fill("party/_entry.html", {
      action: "rounds/",
      here: "./",
      endings: endingsOf(view, typed.ending),
      hands: handsOf(view, typed).map((hand) => ({ ...hand, value: typed[hand.name], shown: true })),
      asks_six: pricesLoneSix(view.facts.rules),
      keys: "123456789+0",
      tiles: SET
    });
  }
  function endingsOf({ names: names2, table }, chosen) {
    const seats3 = table.pairs ? [0, 1, null] : [null];
    const outs = names2.flatMap((_names, out) => seats3.map((seat) => ({ out, seat })));
    const offered2 = outs.filter(
      ({ out, seat }) => !table.pairs || seat !== null || endingText(out, seat) === chosen
    );
    return [...offered2, { out: null, seat: null }].map(({ out, seat }) => ({
      value: endingText(out, seat),
      label: endingLabel(out, seat, names2),
      partner: out === null || seat === null ? gettext("Partner") : format(gettext("%s (partner)"), names2[out][1 - seat]),
      is_chosen: endingText(out, seat) === chosen
    }));
  }
  function handsOf({ names: names2, table, facts }, typed) {
    const hands = names2.flatMap((players, side) => {
      const [first, second] = [`hand${side}`, `hand${side}b`];
      const asksEach = table.pairs && (typed[first] || second in typed ? second in typed : pricesLoneTiles(facts.rules));
      const labels = asksEach ? players : [sideLabel(players)];
      const one_player = labels.length === players.length;
      return labels.map((label2, seat) => ({ name: seat ? second : first, label: label2, side, one_player }));
    });
    const partner = { name: "partner", label: "", side: "partner", one_player: true };
    return countsPartner(table, facts.rules) || typed.partner ? [...hands, partner] : hands;
  }

  // scoring/static/js/party/entering.js
  var open = null;
  var isEntering = () => open !== null;
  var draftKey = (party) => DRAFT + addressOf(party);
  function enterRound(view, fields) {
    var _a6;
    begin({ view, after: ((_a6 = view.rounds[view.rounds.length - 1]) == null ? void 0 : _a6.id) ?? null }, fields);
  }
  function enterCorrection(view, row) {
    return row.fields && begin({ view, after: null, corrects: row }, row.fields);
  }
  function resumeDraft() {
    const view = shownView();
    const draft = view && load(draftKey(view.id));
    if (!(view == null ? void 0 : view.facts.canScore) || !(draft == null ? void 0 : draft.fields)) return;
    const { id, after, ...fields } = draft.fields;
    const corrects = view.rounds.find((row) => row.id === id && row.fields);
    const task = { view, after: after || null, corrects, isInsertion: draft.isInsertion };
    if (corrects || !draft.isCorrection) begin(task, fields).resume(draft.current);
    else store(draftKey(view.id), null);
  }
  function begin(task, fields) {
    var _a6;
    if (task.corrects) keeper.hold(task.view.id);
    const form2 = (
      /** @type {HTMLElement} */
      parse(entryFormOf(task.view, fields)).firstElementChild
    );
    (_a6 = document.querySelector("main")) == null ? void 0 : _a6.append(form2);
    const entry = new Entry(form2, {
      read: (typed) => readIn(present(task), typed),
      preview: (typed) => preview(task, typed),
      onChange: keepDraft,
      onSave: save
    });
    open = { ...task, entry, backButton: watchBackButton() };
    document.body.classList.add("entering");
    clearToasts();
    steady();
    draw();
    entry.begin();
    return entry;
  }
  function watchBackButton() {
    const { CloseWatcher } = (
      /** @type {any} */
      window
    );
    return CloseWatcher && Object.assign(new CloseWatcher(), { onclose: closeEntry });
  }
  function closeEntry() {
    if (!open) return;
    const { entry, backButton, view } = open;
    open = null;
    store(draftKey(view.id), null);
    entry.form.remove();
    backButton == null ? void 0 : backButton.destroy();
    document.body.classList.remove("entering");
    keeper.hold(null);
    steady();
    draw();
  }
  var present = ({ view }) => keeper.viewOf(view.id) ?? view;
  function preview(task, fields) {
    const view = present(task);
    const place = view.rounds.findIndex(({ id }) => {
      var _a6;
      return id === (((_a6 = task.corrects) == null ? void 0 : _a6.id) ?? task.after);
    });
    if (task.corrects) return previewOf(view, fields, Math.max(place, 0));
    const before = place < 0 && task.after ? view.rounds.length : place + 1;
    const theirs = task.isInsertion ? void 0 : view.rounds[before];
    const told = opening.inPocket ? gettext("Another tab has entered: %s") : gettext("Another phone has entered: %s");
    const news = theirs && format(told, briefly(theirs.played, view.names));
    return previewOf(view, fields, before, news);
  }
  function keepDraft() {
    if (!open) return;
    const { entry, after, corrects, isInsertion, view } = open;
    const fields = { ...entry.fields, id: corrects == null ? void 0 : corrects.id, after };
    store(draftKey(view.id), {
      version: 1,
      fields,
      current: entry.current.name,
      isCorrection: Boolean(corrects),
      isInsertion
    });
    shortenNames(document.body);
  }
  function save() {
    var _a6;
    drawOnceAfter(() => {
      if (open) keeper.saveRound(open, open.entry.fields);
      closeEntry();
    });
    (_a6 = document.querySelector(".sheet")) == null ? void 0 : _a6.scrollTo(0, 0);
  }
  onDraw(() => {
    var _a6;
    if (!open) return;
    if (((_a6 = shownView()) == null ? void 0 : _a6.id) === present(open).id) open.entry.showPreview();
    else closeEntry();
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && closeEntry());

  // scoring/static/js/party/buttons.js
  function startParty(follows, setup, inPlace = false) {
    clearToasts();
    const id = keeper.startParty(follows, setup);
    if (id) show(id, { inPlace });
  }
  function withNextPartners({ rules, seats: seats3 }) {
    const [[stays, partner], [left, right]] = seats3;
    return {
      rules,
      seats: [
        [stays, left],
        [right, partner]
      ]
    };
  }
  var erased = null;
  function erase(view, row) {
    if (!row) return;
    steady();
    const earlier = (erased == null ? void 0 : erased.party) === view.id && erased.message.isConnected ? erased.restorers : [];
    const restorers = [keeper.eraseRound(view, row), ...earlier];
    const said = earlier.length ? format(gettext("Rounds deleted: %d"), restorers.length) : format(gettext("Round %d deleted."), view.rounds.indexOf(row) + 1);
    const message = toast(said, gettext("Take back"), () => {
      for (const putBack of restorers) putBack == null ? void 0 : putBack();
    });
    erased = { message, party: view.id, restorers };
  }
  function cancel(view) {
    const { follows } = view.facts;
    if (!follows) return;
    show(follows, { inPlace: true });
    keeper.cancelParty(view);
    toast(gettext("The party is cancelled."), gettext("Take back"), () => {
      if (keeper.viewOf(follows)) startParty(follows, view.facts);
    });
  }
  var BUTTON_HANDLERS = {
    undo: (view) => erase(view, view.rounds[view.rounds.length - 1]),
    correct: (view, row) => row && enterCorrection(view, row),
    rematch: (view) => startParty(view.id, view.facts),
    changePartners: (view) => startParty(view.id, withNextPartners(view.facts)),
    cancel
  };
  async function withParty(id, then) {
    if (await keeper.fetch(id)) then();
    else toast(gettext("This needs a signal. Rounds can be entered without one."));
  }
  function responseTo(control) {
    var _a6, _b2;
    if (control.hasAttribute("download")) return void 0;
    const { ending, act, round, party, panel: panel2, close } = control.dataset;
    const view = shownView();
    if (view && ending) return () => enterRound(view, { ending });
    if (view && act && BUTTON_HANDLERS[act]) {
      const row = view.rounds.find(({ id }) => id === round);
      const needed = act === "cancel" && view.facts.follows || view.id;
      const run = () => BUTTON_HANDLERS[act](view, row);
      return keeper.viewOf(needed) ? run : () => withParty(needed, run);
    }
    if (party) return () => withParty(party, () => show(party));
    if (panel2 && panels.has(nameOfPanel(panel2)))
      return () => show(shownId(), { panel: panel2, inPlace: "inPlace" in control.dataset });
    if (close !== void 0) return closeEntry;
    const fragment = (_b2 = (_a6 = control.getAttribute("href")) == null ? void 0 : _a6.match(/^#(.+)/)) == null ? void 0 : _b2[1];
    if (fragment) return () => byId(fragment).scrollIntoView();
    const leaves = control instanceof HTMLAnchorElement || control.hasAttribute("formaction");
    return leaves ? () => keeper.leaveBy(
      /** @type {HTMLAnchorElement | HTMLButtonElement} */
      control
    ) : void 0;
  }
  document.addEventListener("click", (event) => {
    const control = controlOf(event);
    const respond = control && !(event.ctrlKey || event.metaKey) && responseTo(control);
    if (!respond) return;
    event.preventDefault();
    respond();
  });

  // scoring/static/js/party/panels/frame.js
  var questionSources = [];
  var postponed = /* @__PURE__ */ new Set();
  var shown = null;
  function onAsk(source) {
    questionSources.push(source);
  }
  function wanted2() {
    var _a6;
    if (isEntering()) return null;
    const named = (_a6 = panels.get(shownPanel())) == null ? void 0 : _a6();
    return named ?? questionSources.map((source) => source()).find((panel2) => panel2 && !postponed.has(panel2.key)) ?? null;
  }
  onDraw(() => {
    var _a6, _b2;
    const panel2 = wanted2();
    const isNew = (panel2 == null ? void 0 : panel2.key) !== (shown == null ? void 0 : shown.key);
    if (isNew || (panel2 == null ? void 0 : panel2.layout) !== (shown == null ? void 0 : shown.layout)) steady();
    if (panel2 && !shown) clearToasts();
    shown = panel2;
    const section = panel2 && (panel2.section ?? byId("panel"));
    for (const each of Array.from(document.querySelectorAll(".panel")))
      each.toggleAttribute("hidden", each !== section);
    document.body.classList.toggle("in-panel", panel2 !== null);
    if (isNew) byId("panel").textContent = "";
    if (panel2 == null ? void 0 : panel2.markup) morphInside(byId("panel"), panel2.markup);
    if (!isNew) return;
    (_a6 = panel2 == null ? void 0 : panel2.onOpen) == null ? void 0 : _a6.call(panel2);
    scrollTo(0, 0);
    (_b2 = section == null ? void 0 : section.querySelector("h2")) == null ? void 0 : _b2.focus({ preventScroll: true });
  });
  document.addEventListener("click", (event) => {
    var _a6;
    const control = controlOf(event);
    if (!shown || !(control == null ? void 0 : control.closest(".panel"))) return;
    if (!("closePanel" in control.dataset)) {
      (_a6 = shown.onTap) == null ? void 0 : _a6.call(shown, control.dataset);
    } else if (panels.has(shownPanel())) {
      closePanel();
    } else {
      postponed.add(shown.key);
      draw();
    }
  });

  // scoring/static/js/departures.js
  var inputs = (selector) => (
    /** @type {HTMLInputElement[]} */
    Array.from(document.querySelectorAll(selector))
  );
  var usualOf = ({ name, dataset }) => {
    var _a6;
    return ((_a6 = inputs("[name=preset]:checked")[0]) == null ? void 0 : _a6.dataset[name]) ?? dataset.classic;
  };
  var departing = () => inputs("[data-classic]").filter((field2) => field2.value.trim() !== usualOf(field2));
  function listDepartures() {
    var _a6, _b2;
    const box = (
      /** @type {HTMLElement} */
      document.getElementById("departures")
    );
    const list = (
      /** @type {HTMLElement} */
      box.querySelector("ul")
    );
    list.textContent = "";
    for (const field2 of departing()) {
      const value = ((_a6 = field2.querySelector(":checked")) == null ? void 0 : _a6.textContent) ?? field2.value;
      list.appendChild(document.createElement("li")).textContent = `${(_b2 = field2.labels) == null ? void 0 : _b2[0].textContent}: ${value}`;
    }
    box.hidden = !list.firstChild;
  }
  whenShown("#departures button", (reset) => {
    reset.hidden = false;
    reset.addEventListener("click", () => {
      for (const field2 of departing()) field2.value = usualOf(field2) ?? "";
      inputs("[name=limit]")[0].dispatchEvent(new Event("input", { bubbles: true }));
    });
    reset.form.addEventListener("input", listDepartures);
    addEventListener("pageshow", listDepartures);
  });

  // scoring/static/js/plain/choices.js
  (function() {
    function each(holder, selector, act) {
      Array.prototype.forEach.call(holder.querySelectorAll(selector), act);
    }
    function showChosenExample(group) {
      var choices2 = group.querySelectorAll("input");
      each(group, ".examples > *", function(example, index) {
        example.hidden = !choices2[index].checked;
      });
      each(group, '[value="own"]', function(own) {
        own.parentNode.hidden = !group.querySelector('[value="own"]:checked');
      });
    }
    function followChoices() {
      var inPairs = Boolean(document.querySelector('[value="pairs"]:checked'));
      each(document, ".choices", showChosenExample);
      each(document, ".pair-name", function(name) {
        name.hidden = !inPairs;
      });
      each(document, ".pair-name + .chair .chair-numbers", function(numbers) {
        numbers.hidden = inPairs;
      });
    }
    if (window.CSS && CSS.supports("selector(:has(a))")) return;
    followChoices();
    addEventListener("input", followChoices);
    addEventListener("change", followChoices);
    addEventListener("pageshow", followChoices);
    addEventListener("htmx:load", followChoices);
  })();

  // scoring/static/js/presets.js
  var valuesOf = (preset) => Object.entries(preset.dataset);
  document.addEventListener("input", ({ target }) => {
    const { form: form2 } = target;
    if (!(form2 == null ? void 0 : form2.elements.preset)) return;
    const presets = [...form2.elements.preset];
    if (target.name === "preset") {
      for (const [name, value] of valuesOf(target)) form2.elements[name].value = value;
    } else if (target.name in presets[0].dataset && target.name !== "deal") {
      const fits = ([name, value]) => name === "deal" || form2.elements[name].value === value;
      presets.find((preset) => valuesOf(preset).every(fits)).checked = true;
    }
    form2.elements.filled_from.value = form2.elements.preset.value;
  }, true);

  // scoring/static/js/new-party.js
  whenShown("#new-party", (form2) => {
    const chairs = [1, 2, 3, 4].map((chair) => form2.elements[`name${chair}`]);
    const chips = form2.querySelector(".chips");
    const suggestion = document.getElementById("even-pairs");
    const chairOf = (name) => chairs.find((chair) => chair.value.trim().toLowerCase() === name.toLowerCase());
    function seated() {
      for (const chip of (chips == null ? void 0 : chips.children) ?? []) chip.setAttribute("aria-pressed", Boolean(chairOf(chip.value)));
      if (suggestion) suggestion.textContent = "";
      if (suggestion && window.htmx && form2.elements.mode.value === "pairs" && !chairOf("")) htmx.trigger(suggestion, "seated");
    }
    if (chips) {
      chips.hidden = false;
      chips.addEventListener("click", ({ target: chip }) => {
        if (chip === chips) return;
        const taken = chairOf(chip.value);
        const chair = taken ?? chairOf("");
        if (chair) chair.value = taken ? "" : chip.value;
        seated();
      });
    }
    for (const [index, chair] of chairs.slice(0, -1).entries()) {
      chair.enterKeyHint = "next";
      chair.addEventListener("keydown", (event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        chairs[index + 1].focus();
      });
    }
    suggestion == null ? void 0 : suggestion.addEventListener("click", ({ target }) => {
      var _a6;
      const seating = (_a6 = target.closest("button")) == null ? void 0 : _a6.dataset;
      if (!seating) return;
      for (const chair of chairs) chair.value = seating[chair.name];
      seated();
    });
    form2.addEventListener("input", ({ target }) => (target.name === "mode" || chairs.includes(target)) && seated());
    seated();
    addEventListener("DOMContentLoaded", seated);
  });

  // scoring/static/js/start-bar.js
  function nameTiedFishChoice() {
    var _a6, _b2;
    const shown3 = document.getElementById("tied-fish-choice");
    const chosen = (_a6 = shown3 == null ? void 0 : shown3.closest("form")) == null ? void 0 : _a6.querySelector("[name=fish_tie]:checked");
    if (shown3) shown3.textContent = ((_b2 = chosen == null ? void 0 : chosen.closest("label")) == null ? void 0 : _b2.textContent) ?? "";
  }
  nameTiedFishChoice();
  document.addEventListener("input", nameTiedFishChoice);
  document.addEventListener("htmx:load", nameTiedFishChoice);
  addEventListener("pageshow", nameTiedFishChoice);

  // scoring/static/js/evening/queue.js
  var NO_QUEUE = { waiting: [], leaving: [], way: "winners" };
  var namesWithout = (names2, others) => names2.filter((name) => !others.includes(name));
  var beside = ({ waiting, leaving, way }, seated, keyOf) => ({
    waiting: waiting.filter((name) => !seated.map(keyOf).includes(keyOf(name))),
    leaving: leaving.filter((name) => seated.includes(name)),
    way
  });
  function changed(queue, { add: add2, place, drop: drop2, way }, seated) {
    let { waiting, leaving } = queue;
    if (drop2 && seated.includes(drop2)) leaving = [...namesWithout(leaving, [drop2]), drop2];
    else if (drop2) waiting = namesWithout(waiting, [drop2]);
    if (add2 && seated.includes(add2)) {
      leaving = namesWithout(leaving, [add2]);
    } else if (add2 && (place !== void 0 || !waiting.includes(add2))) {
      waiting = namesWithout(waiting, [add2]);
      waiting.splice(place ?? waiting.length, 0, add2);
    }
    return { waiting, leaving, way: way ?? queue.way };
  }
  function passedOn({ waiting, leaving, way }, wereSeated, seated) {
    const gotUp = waiting.length ? namesWithout(wereSeated, [...leaving, ...waiting]) : [];
    return { waiting: namesWithout([...waiting, ...gotUp], seated), leaving: [], way };
  }
  function handedBack(queue, wereSeated, seated, later) {
    const beganWith = passedOn(queue, wereSeated, seated).waiting;
    const changes = [
      ...[...namesWithout(beganWith, later.waiting), ...later.leaving].map((drop2) => ({ drop: drop2 })),
      ...namesWithout(later.waiting, beganWith).map((add2) => ({ add: add2 }))
    ];
    return changes.reduce((soFar, change2) => changed(soFar, change2, wereSeated), { ...queue, way: later.way });
  }
  var isSameTable = (players, atTable) => 2 * namesWithout(players, atTable).length < players.length;

  // scoring/static/js/evening/seating.js
  var MOST_CANDIDATES = 8;
  var nextSides = (way, turn) => way === "winners" ? winnersStay(turn) : everyoneChanges(turn);
  function comingNext({ evening, goats, queue }) {
    const endings2 = goats.length ? [goats] : evening[evening.length - 1].map((_names, side) => [side]);
    const offers = endings2.map((losers) => {
      var _a6;
      return (_a6 = nextSides(queue.way, { evening, goats: losers, queue })) == null ? void 0 : _a6.flat();
    });
    return queue.waiting.filter((name) => offers.every((seated) => !seated || seated.includes(name)));
  }
  function winnersStay({ evening, goats, queue }) {
    const sides = evening[evening.length - 1];
    const leavers = sides.flat().filter((name) => queue.leaving.includes(name));
    if (leavers.length > queue.waiting.length) return null;
    const losers = namesWithout(
      goats.flatMap((side) => sides[side]),
      leavers
    );
    const inARow = (name) => evening.reduce((run, each) => seats(each, name) ? run + 1 : 0, 0);
    losers.sort((one, other) => inARow(other) - inARow(one) || played(evening, other) - played(evening, one));
    const gettingUp = [...leavers, ...losers].slice(0, queue.waiting.length);
    const line = [...queue.waiting];
    return sides.map((side) => side.map((name) => gettingUp.includes(name) && line.shift() || name));
  }
  function everyoneChanges({ evening, queue }) {
    const sides = evening[evening.length - 1];
    const chairs = sides.flat().length;
    const here = [...queue.waiting, ...namesWithout(sides.flat(), queue.leaving)];
    if (here.length < chairs) return null;
    here.sort((one, other) => played(evening, one) - played(evening, other));
    if (chairs === sides.length) return here.slice(0, chairs).map((name) => [name]);
    const most = played(evening, here[chairs - 1]);
    const certain = here.filter((name) => played(evening, name) < most);
    const equals = here.filter((name) => played(evening, name) === most).slice(0, MOST_CANDIDATES);
    const tables = choices(equals, chairs - certain.length).flatMap((rest) => pairings([...certain, ...rest]));
    const together = (pair) => evening.flat().filter((side) => pair.every((name) => side.includes(name))).length;
    const repeats = tables.map(([one, other]) => together(one) + together(other));
    return tables[repeats.indexOf(Math.min(...repeats))];
  }
  var seats = (sides, name) => sides.flat().includes(name);
  var played = (evening, name) => evening.filter((sides) => seats(sides, name)).length;
  function choices(names2, count) {
    if (count === 0) return [[]];
    return names2.flatMap(
      (name, index) => choices(names2.slice(index + 1), count - 1).map((rest) => [name, ...rest])
    );
  }
  var pairings = ([first, ...others]) => others.map((partner) => [[first, partner], namesWithout(others, [partner])]);

  // scoring/static/js/party/evening/next-seats.js
  var WAYS = ["winners", "everyone"];
  var wayName = (way) => way === "winners" ? gettext("Winners stay") : gettext("Everyone changes");
  function turnOf(view) {
    const parties = keeper.eveningOf(view);
    const earlier = parties.slice(0, Math.max(parties.map(({ id }) => id).indexOf(view.id), 0));
    const queue = keeper.queueOf(view);
    const here = [...view.names.flat(), ...queue.waiting];
    const ours = earlier.map(({ sides }) => sides).filter((sides) => sides.flat().some((name) => here.includes(name)));
    return { evening: [...ours, view.names], goats: view.tally.goats, queue };
  }
  var offerOf = (way, turn) => way === "winners" && !turn.goats.length ? null : nextSides(way, turn);
  function chooseWay(view, way) {
    if (keeper.queueOf(view).way !== way) keeper.changeQueue(view, { way }, wayName(way));
  }
  function seatBy(view, way) {
    const sides = keeper.hasQueue(view) && offerOf(way, turnOf(view));
    if (!sides) return draw();
    const seated = view.facts.seats.flat();
    const seats3 = sides.map(
      (side) => side.map((name) => seated.find((player) => player.name === name) ?? { id: null, name })
    );
    chooseWay(view, way);
    return startParty(view.id, { rules: view.facts.rules, seats: seats3 });
  }
  function whoIsNext(turn) {
    const coming = comingNext(turn);
    const { leaving } = turn.queue;
    if (coming.length) return format(gettext("Next: %s"), coming.join(", "));
    return leaving.length ? format(gettext("Going home: %s"), leaving.join(", ")) : gettext("The same players go on");
  }
  function offersOf(turn) {
    const { queue } = turn;
    const offers = WAYS.flatMap((way) => {
      var _a6;
      const sides = (_a6 = offerOf(way, turn)) == null ? void 0 : _a6.map(sideLabel);
      return sides ? [{ act: way, title: wayName(way), sides, is_usual: way === queue.way }] : [];
    });
    return fill("party/evening/_offers.html", { offers, can_rematch: !queue.leaving.length });
  }
  function namesOffered(view) {
    const turn = turnOf(view);
    const { way, waiting, leaving } = turn.queue;
    const offer2 = offerOf(way, turn) ?? offerOf("everyone", turn);
    return (offer2 == null ? void 0 : offer2.flat()) ?? [...namesWithout(view.names.flat(), leaving), ...waiting];
  }
  for (const way of WAYS) BUTTON_HANDLERS[way] = (view) => seatBy(view, way);
  boardParts.push((view, { next }) => {
    const queue = keeper.queueOf(view);
    const count = queue.waiting.length;
    if (view.isDeleted || next && !view.inPlay || !(count || queue.leaving.length)) return {};
    const turn = turnOf(view);
    return {
      queue_line: fill("party/evening/_queue_line.html", { text: whoIsNext(turn), count }),
      offers: !view.inPlay && view.facts.canScore ? offersOf(turn) : null
    };
  });

  // scoring/static/js/party/panels/setup-form.js
  var NAME_LENGTH = 60;
  var NOTE_LENGTH = 500;
  var CHAIRS = ["name1", "name2", "name3", "name4"];
  var tidy = (name) => name.replace(/[\xad\u200b\u200e\u200f\u2060\ufeff\u202a-\u202e\u2066-\u2069]/g, "").normalize("NFC").replace(SPACES, " ").trim();
  var nameKey = (name) => tidy(name).replace(/[’ʼ‘`´′]/g, "'").toLowerCase().replace(/[^ı]+/g, (letters) => letters.toUpperCase()).normalize("NFC");
  function readSetup(typed, usual, known) {
    const names2 = CHAIRS.map((chair) => tidy(typed(chair)));
    const inPairs = typed("mode") === "pairs";
    const settings = Object.keys(usual).map((key) => [key, tidy(typed(key)) && strip(typed(key))]);
    const faults = [
      ...nameFaults(names2, inPairs),
      ...settings.map(([key, text]) => [key, settingFault(key, text)])
    ];
    const errors = Object.fromEntries(faults.filter(([, fault]) => fault));
    if (Object.keys(errors).length) return { setup: null, errors };
    const players = names2.filter(Boolean).map((name) => known.get(nameKey(name)) ?? { id: null, name });
    const seats3 = inPairs ? [players.slice(0, 2), players.slice(2)] : players.map((player) => [player]);
    const values = settings.map(([key, text]) => [key, key in NUMBERS ? text ? Number(text) : null : text]);
    return { setup: { seats: seats3, rules: rulesFromJson(Object.fromEntries(values)) }, errors };
  }
  function nameFaults(names2, inPairs) {
    const keys = names2.map(nameKey);
    const faults = names2.map((name, chair) => {
      const fault = textFault(name, NAME_LENGTH);
      if (fault || !name || keys.indexOf(keys[chair]) === chair) return fault;
      return format(gettext("%(name)s already has a seat. One person cannot sit twice."), { name });
    });
    const blank = names2.indexOf("");
    if (inPairs && blank >= 0) {
      faults[blank] = gettext("Pairs need four names. With fewer, choose \u201CEach for themselves\u201D.");
    } else if (names2.filter(Boolean).length < 2) {
      faults[blank] = gettext("Enter at least two names.");
    }
    return CHAIRS.map((field2, chair) => [field2, faults[chair]]);
  }
  function settingFault(key, text) {
    if (key === "agreed") return textFault(text, NOTE_LENGTH);
    if (!(key in NUMBERS) || key === "deal") return "";
    const { least, most } = NUMBERS[key];
    const fits = /^[0-9]{1,9}$/.test(text) && least <= Number(text) && Number(text) <= most;
    return fits ? "" : format(gettext("Enter a whole number from %(least)d to %(most)d."), { least, most });
  }
  function textFault(text, longest) {
    const length = [...text].length;
    if (length > longest) {
      return format(gettext("Too long: the most is %(longest)d characters, and this has %(length)d."), {
        longest,
        length
      });
    }
    const isUnstorable = /[\p{Cc}\p{Cs}\ufffe\uffff]/u.test(text.replace(/[\n\t]/g, ""));
    return isUnstorable ? gettext("This text holds a control character. Type it again.") : "";
  }

  // scoring/static/js/party/players.js
  var names = JSON.parse(byId("names").textContent ?? "");
  function knownPlayers() {
    const view = shownView();
    const waiting = [...view ? keeper.queueOf(view).waiting : [], ...names.waited];
    const seated = keeper.seated().filter(({ id }) => !names.players.some((player) => player.id === id));
    const all = [...waiting.map((name) => ({ id: null, name })), ...seated, ...names.players];
    return new Map(all.map((player) => [nameKey(player.name), player]));
  }

  // scoring/static/js/party/panels/next-party.js
  var MOST_CHIPS = 16;
  var form = (
    /** @type {HTMLFormElement} */
    byId("new-party")
  );
  var use;
  var field = (name) => (
    /** @type {HTMLInputElement} */
    form.elements.namedItem(name)
  );
  function offer(players) {
    const options = players.map(({ name }) => Object.assign(document.createElement("option"), { value: name }));
    byId("known-players").textContent = "";
    byId("known-players").append(...options);
    const others = players.filter(({ name }) => !names.players.some((player) => player.name === name));
    const chips = [...names.players.slice(0, MOST_CHIPS), ...others.slice(0, MOST_CHIPS)].map(
      ({ name }) => Object.assign(document.createElement("button"), {
        type: "button",
        className: "chip",
        value: name,
        textContent: name
      })
    );
    const box = (
      /** @type {Element} */
      form.querySelector(".chips")
    );
    box.textContent = "";
    box.append(...chips);
    field("name1").dispatchEvent(new Event("input", { bubbles: true }));
  }
  function emptyChairs() {
    for (const chair of CHAIRS) field(chair).value = "";
    offer([...knownPlayers().values()]);
  }
  function label({ title, button = gettext("Start"), asksDay }) {
    const [heading, submit2] = Array.from(byId("next-party").querySelectorAll(".panel-head h2, [type=submit]"));
    heading.textContent = title ?? gettext("New party");
    submit2.textContent = button;
    byId("day-field").hidden = !asksDay;
    byId("other-kinds").hidden = Boolean(title);
  }
  function fillIn({ rules, inPairs, names: names2 }) {
    const preset = presetOf(rules) ?? "own";
    const values = {
      ...rules,
      ...Object.fromEntries(CHAIRS.map((chair, place) => [chair, names2[place]])),
      preset,
      filled_from: preset,
      mode: inPairs ? "pairs" : "alone"
    };
    for (const [name, value] of Object.entries(values)) field(name).value = String(value ?? "");
  }
  function showErrors(errors) {
    var _a6;
    for (const old of Array.from(byId("next-party").querySelectorAll(".error"))) old.remove();
    for (const old of Array.from(form.elements)) old.removeAttribute("aria-invalid");
    for (const [name, message] of Object.entries(errors).reverse()) {
      const error2 = Object.assign(document.createElement("p"), { className: "error", textContent: message });
      error2.setAttribute("role", "alert");
      field(name).after(error2);
      field(name).setAttribute("aria-invalid", "true");
      (_a6 = field(name).closest("details")) == null ? void 0 : _a6.setAttribute("open", "");
      field(name).focus();
      error2.scrollIntoView({ block: "center" });
    }
  }
  var formPanel = (key, useOf) => ({
    key,
    section: byId("next-party"),
    onOpen() {
      const wasUsed = use !== void 0;
      use = useOf();
      if (!(use.keepsTyped && wasUsed)) fillIn(use);
      label(use);
      showErrors({});
      offer([...knownPlayers().values()]);
    }
  });
  var panel = (key, staying) => () => {
    const view = shownView();
    if (!(view == null ? void 0 : view.facts.canScore)) return null;
    return formPanel(`${key} ${view.id}`, () => ({
      // Facts that the phone kept from an earlier release lack the settings added since.
      rules: rulesFromJson(view.facts.rules),
      inPairs: view.table.pairs,
      names: staying(view),
      onSubmit: (setup) => startParty(view.id, setup, true)
    }));
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!use || byId("next-party").hidden) return;
    const known = use.asTyped ? /* @__PURE__ */ new Map() : knownPlayers();
    const { setup, errors } = readSetup((name) => field(name).value, use.rules, known);
    showErrors(errors);
    if (setup) use.onSubmit(setup);
  });
  panels.set(
    "new",
    panel("new", () => [])
  );
  panels.set("offer", panel("offer", namesOffered));
  panels.set(
    "winners",
    panel("winners", ({ names: names2, tally }) => names2.filter((_names, side) => !tally.goats.includes(side)).flat())
  );

  // scoring/static/js/party/panels/question.js
  function question(view, about, asked2) {
    const answers = asked2.answers.map((answer, index) => ({ ...answer, name: `${index}` }));
    const other = view && view.id !== shownId() && `${titleOf(view.facts)} \xB7 ${view.facts.when}`;
    const markup = fill("party/panels/question.html", {
      heads: { theirs: gettext("On the sheet"), mine: gettext("This phone") },
      ...asked2,
      answers,
      party: other && format(gettext("About another party: %s"), other),
      must_answer: asked2.mustAnswer && !other,
      line_up: asked2.lineUp
    });
    return {
      key: `${about.id} ${asked2.title}`,
      layout: JSON.stringify(answers),
      markup,
      onTap: ({ answer }) => {
        var _a6;
        return (_a6 = answers.find(({ name }) => name === answer)) == null ? void 0 : _a6.act();
      }
    };
  }
  function outcome({ names: names2 }, tally) {
    const goats = tally.goats.map((side) => sideLabel(names2[side]));
    return {
      total: tally.records ? totalText(tally) : "",
      warning: goats.length ? goatsLine(goats) : ""
    };
  }

  // scoring/static/js/party/panels/open-question.js
  var asked = null;
  function ask(asking, isReady = () => true) {
    const panel2 = shownPanel();
    const answers = asking.answers.map((answer, index) => ({
      ...answer,
      act() {
        if (index === 0 && !isReady()) return;
        asked = null;
        show(shownId(), { panel: panel2, inPlace: true });
        answer.act();
      }
    }));
    asked = question(null, { id: newId() }, { ...asking, answers });
    show(shownId(), { panel: "question" });
  }
  panels.set("question", () => asked);

  // scoring/static/js/party/panels/first-screen.js
  var LEFT_UNFINISHED_MS = 3600 * 1e3;
  var MOST_IN_PLAY = 3;
  var firstParty = () => {
    var _a6;
    return {
      rules: rulesFromJson(keeper.usualRules()),
      inPairs: ((_a6 = keeper.recent()[0]) == null ? void 0 : _a6.table.pairs) ?? true,
      names: [],
      onSubmit: startOrAsk
    };
  };
  function sameSides(sides, others) {
    const keyOf = (side) => side.map(nameKey).sort().join("\n");
    const places = sides.map((side) => others.map(keyOf).indexOf(keyOf(side)));
    return sides.length === others.length && !places.includes(-1) ? places : null;
  }
  function startOrAsk(setup) {
    const isAtTable = (view) => view.inPlay && view.evening === keeper.tonight() && Date.now() - keeper.lastPlayed(view) < LEFT_UNFINISHED_MS;
    const same = keeper.recent().find((view) => isAtTable(view) && sameSides(view.names, namesIn(setup)));
    if (!same) return startParty(null, setup);
    return ask({
      title: gettext("Is it the same party?"),
      lines: [gettext("These players already have a party in play."), `${titleOf(same.facts)} \xB7 ${same.facts.when}`],
      answers: [
        { title: gettext("It is the same party"), ...outcome(same, same.tally), act: () => show(same.id) },
        { title: gettext("It is another party"), act: () => startParty(null, { ...setup, another: true }) }
      ]
    });
  }
  var cardOf = ({ id, rounds, facts, names: names2, tally }) => ({
    id,
    address: addressOf(id),
    round: `${format(gettext("Round %d"), rounds.length + 1)} \xB7 ${rulesName(facts.rules)}`,
    sides: names2.map((side, place) => ({ names: side, record: recordText(tally.records, place) }))
  });
  function drawAboveForm() {
    const recent = keeper.recent();
    const [last] = recent;
    const goesOn = last && !last.inPlay && last.evening === keeper.tonight();
    const context = {
      remark: keeper.remark(),
      parties: recent.filter(({ inPlay }) => inPlay).slice(0, MOST_IN_PLAY).map(cardOf),
      onward: goesOn && keeper.canScore() && cardOf(last),
      has_history: last || !opening.inPocket,
      in_pocket: opening.inPocket
    };
    morphInside(byId("above-form"), fill("party/panels/_above_form.html", context));
  }
  onAsk(() => shownId() ? null : formPanel("start", firstParty));
  onDraw(() => {
    const isShown = !shownId() && !byId("next-party").hidden && !["paper", "finished"].includes(shownPanel());
    document.body.classList.toggle("no-party", !shownId());
    document.body.classList.toggle("first-screen", isShown);
    if (!isShown) return;
    document.body.classList.toggle("only-watching", !keeper.canScore());
    drawAboveForm();
  });

  // scoring/static/js/rules/paper.js
  var isFarPastLimit = (rules, record2) => record2 > rules.limit + IMPLAUSIBLE_PIPS;
  var areBothPastLimit = (rules, records) => records.length === 2 && Math.min(...records) > rules.limit && records[0] !== records[1];
  function sidesRememberingTooMuch(rules, { written, remembered }) {
    function canRemember(side) {
      if (rules.small_penalty === "dropped" || !rules.threshold) return false;
      return rules.threshold_rule === "sum" ? remembered[side] < rules.threshold : !written[side];
    }
    return [...written.keys()].filter((side) => remembered[side] && !canRemember(side));
  }
  var carriesTooMuch = (score) => score.carried >= IMPLAUSIBLE_PIPS;

  // scoring/static/js/wording/paper.js
  function notesOnResult(rules, records, sides) {
    let doubt = "";
    if (!reachedLimit(rules, { written: records, remembered: [], carried: 0 })) {
      doubt = gettext("%(records)s: nobody has reached %(limit)d.");
    } else if (isFarPastLimit(rules, Math.max(...records))) {
      doubt = gettext("%(records)s: that is far beyond %(limit)d.");
    } else if (areBothPastLimit(rules, records)) {
      doubt = gettext("%(records)s: both sides have reached %(limit)d.");
    } else {
      return [];
    }
    const goats = rank(records).goats.map((side) => sides[side]);
    return [format(doubt, { records: records.join(" : "), limit: rules.limit }), goatsLine(goats)];
  }
  function notesOnStart(rules, start, sides) {
    const doubt = gettext("%(side)s: these rules would not leave %(points)d remembered.");
    const notes = sidesRememberingTooMuch(rules, start).map(
      (side) => format(doubt, { side: sides[side], points: start.remembered[side] })
    );
    if (carriesTooMuch(start)) notes.push(format(gettext("Eggs of %d are unusually many."), start.carried));
    return notes;
  }

  // scoring/static/js/party/panels/numbers.js
  var RECORD = 99999;
  function askForStart({ rules, names: names2 }, start, save2, others = []) {
    const labels = [
      ...labelsFor(names2, gettext("Record")),
      ...labelsFor(names2, gettext("Remembered")),
      gettext("Carried (\u201Ceggs\u201D), if any")
    ];
    const numbers = [...start.written, ...start.remembered, start.carried];
    const typed = () => ({
      written: numbers.slice(0, names2.length),
      remembered: numbers.slice(names2.length, -1),
      carried: numbers[2 * names2.length]
    });
    askForNumbers({
      title: gettext("Numbers from paper"),
      labels,
      numbers,
      answers: [{ title: gettext("Save"), act: () => save2(typed()) }, ...others],
      notes: () => notesOnStart(rules, typed(), names2.map(sideLabel))
    });
  }
  function askForResult({ rules, names: names2 }, { title, result, lines }, save2, others = []) {
    const numbers = [...result ?? names2.map(() => 0)];
    askForNumbers({
      title,
      lines,
      labels: labelsFor(names2, gettext("Record")),
      numbers,
      answers: [{ title: gettext("Save"), act: () => save2(numbers) }, ...others],
      notes: () => notesOnResult(rules, numbers, names2.map(sideLabel)),
      areFinal: true
    });
  }
  function askForGoat(names2, save2) {
    ask({
      title: gettext("Who was the goat?"),
      lines: [gettext("Nobody kept the records.")],
      answers: names2.map((side, goat2) => ({ title: sideLabel(side), act: () => save2(goat2) }))
    });
  }
  var labelsFor = (names2, subject) => names2.map((side) => `${subject}: ${sideLabel(side)}`);
  function askForNumbers({ title, lines = [], labels, numbers, answers, notes, areFinal }) {
    let seen = "";
    const seats3 = labels.map((label2, number) => ({
      label: label2,
      number,
      name: `${numbers[number] || (areFinal && numbers.some(Boolean) ? 0 : "")}`,
      is_number: true
    }));
    const areNumbers = () => seats3.every(({ label: label2, number }) => {
      const input = (
        /** @type {HTMLInputElement} */
        byId(`seat-${number}`)
      );
      const typed = strip(input.value);
      numbers[number] = Number(typed);
      if (/^[0-9]*$/.test(typed) && numbers[number] <= RECORD && (typed || !areFinal)) return true;
      toast(
        `${label2}. ${format(gettext("Enter a whole number from %(least)d to %(most)d."), { least: 0, most: RECORD })}`
      );
      input.focus();
      return false;
    });
    function isReady() {
      if (!areNumbers()) return false;
      if (areFinal && !numbers.some(Boolean)) {
        toast(gettext("Every record is 0, so there is no goat."));
        return false;
      }
      const noted = notes().join("\n");
      if (!noted || noted === seen) return true;
      seen = noted;
      steady();
      scrollTo(0, 0);
      toast(`${noted}
${gettext("If it is right, tap Save again.")}`);
      return false;
    }
    ask({ title, lines, seats: seats3, answers }, isReady);
  }

  // scoring/static/js/party/panels/paper-parties.js
  var dayField = (
    /** @type {HTMLInputElement} */
    byId("paper-day")
  );
  var dayText = (day) => day.split("-").reverse().join(".");
  function askForNumbersSoFar(setup) {
    const party = { rules: setup.rules, names: namesIn(setup) };
    askForStart(party, blankScore(party.names.length), (start) => {
      const begun = { ...setup, paper: { start } };
      if (shownId()) startParty(shownId(), begun, true);
      else startOrAsk(begun);
    });
  }
  function askHowItEnded(setup) {
    const [day, names2] = [dayField.value, namesIn(setup)];
    if (!/^(19|20|21)\d\d-\d\d-\d\d$/.test(day)) return showErrors({ day: gettext("Enter the date.") });
    if (day > keeper.today())
      return showErrors({ day: format(gettext("The date %s is in the future."), dayText(day)) });
    const onlyGoat = {
      title: gettext("Only the goat is known"),
      act: () => askForGoat(names2, (goat2) => enterOrAsk(setup, day, { goat: goat2 }))
    };
    return askForResult(
      { rules: setup.rules, names: names2 },
      { title: gettext("Enter the records"), lines: [dayText(day)] },
      (result) => enterOrAsk(setup, day, { result }),
      names2.length === 2 ? [onlyGoat] : []
    );
  }
  function enterOrAsk(setup, day, ending) {
    const names2 = namesIn(setup);
    const { records, goats } = replay(setup.rules, tableOf(names2), [], ending);
    const same = keeper.season().lines.find((line) => {
      const places = line.date === day && line.state === "finished" && sameSides(names2, line.sides);
      if (!places) return false;
      if (records && line.records.length)
        return places.every((place, side) => line.records[place] === records[side]);
      return places.every((place, side) => line.goats.includes(place) === goats.includes(side));
    });
    const paper = { ...ending, day: day === keeper.today() ? void 0 : day };
    const said = goatsLine(goats.map((side) => sideLabel(names2[side])));
    function enter() {
      const id = keeper.startParty(null, { ...setup, paper, another: Boolean(same) });
      if (!id) return;
      emptyChairs();
      toast(`${gettext("Saved.")} ${said}`, gettext("Open the party"), () => show(id));
    }
    if (!same) return enter();
    return ask({
      title: gettext("Is it the same party?"),
      lines: [format(gettext("%s already has a party of these sides that ended so."), dayText(day)), said],
      answers: [
        { title: gettext("It is the same party"), act: emptyChairs },
        { title: gettext("It is another party"), act: enter }
      ]
    });
  }
  function addPanel(key, title, onSubmit) {
    const use2 = () => {
      dayField.value = dayField.value || keeper.today();
      return {
        ...firstParty(),
        title,
        button: gettext("Next"),
        keepsTyped: true,
        asksDay: key === "finished",
        onSubmit
      };
    };
    panels.set(key, () => keeper.canScore() ? formPanel(key, use2) : null);
  }
  addPanel("paper", gettext("Continue from paper"), askForNumbersSoFar);
  addPanel("finished", gettext("Enter a finished party"), askHowItEnded);

  // scoring/static/js/wording/card.js
  function rulesCard(rules, table) {
    const numbers = dealtFor(rules, table.sides * sideSize(table));
    const sections = [
      [gettext("The deal"), deal(table)],
      [gettext("The lead"), lead(rules)],
      [gettext("Going out"), goingOut(rules, table)],
      [gettext("Fish"), fish(rules, table)],
      [gettext("Lone tiles"), loneTiles(rules)],
      [gettext("The record"), record(rules)],
      [gettext("The goat"), goat()]
    ];
    return sections.filter(([, sentences]) => sentences.length).map(([heading, sentences]) => [heading, sentences.map((each) => format(each, numbers))]);
  }
  function deal(table) {
    const seating = table.pairs ? gettext("Two pairs play, partners opposite.") : gettext("Everyone plays for themselves.");
    return [seating, gettext("Each player takes %(deal)d tiles.")];
  }
  function lead(rules) {
    if (rules.lead === "double") return [gettext("The lowest double leads every round.")];
    return [
      gettext("The lowest double leads the first round."),
      gettext("Then whoever went out leads, and after a fish the lightest side. A tie changes nothing.")
    ];
  }
  function goingOut(rules, table) {
    const sentences = [
      gettext("Whoever lays their last tile wins the round. The other sides take their own pips as a penalty.")
    ];
    if (countsPartner(table, rules)) {
      sentences.push(gettext("The tiles left with the winner\u2019s partner are added to that penalty."));
    } else if (table.pairs) {
      sentences.push(gettext("The tiles left with the winner\u2019s partner do not count."));
    }
    return sentences;
  }
  function fish(rules, table) {
    const writes = {
      own: gettext("The lightest side wins. The others take their own pips."),
      all: gettext("The lightest side wins. The others take their own pips and the winner\u2019s."),
      difference: gettext("The lightest side wins. The others take their own pips less the winner\u2019s.")
    };
    const tie = {
      carry: gettext("In a tie the tied pips are carried (\u201Ceggs\u201D), and the next round\u2019s loser pays them."),
      both: gettext("In a tie every side takes its own pips."),
      redeal: gettext("In a tie nothing is written, and the tiles are dealt again.")
    };
    const sentences = [writes[rules.fish_writes], tie[rules.fish_tie]];
    if (rules.fish_tie === "carry" && table.sides > 2) {
      sentences.push(
        gettext("A side heavier than the tied ones takes its own pips. The heaviest loser pays the eggs.")
      );
    }
    return sentences;
  }
  function loneTiles(rules) {
    const sentences = [];
    if (rules.lone_blank) sentences.push(gettext("0-0 as a player\u2019s only tile counts as %(lone_blank)d."));
    if (pricesLoneSix(rules)) sentences.push(gettext("6-6 as a player\u2019s only tile counts as %(lone_six)d."));
    return sentences;
  }
  function record(rules) {
    if (!rules.threshold) return [gettext("Every penalty is written at once.")];
    const opening2 = rules.threshold_rule === "opening";
    const sentences = [
      opening2 ? gettext("A record is opened by one penalty of %(threshold)d or more. After that, all is written.") : gettext("A penalty of %(threshold)d or more is written at once.")
    ];
    if (rules.small_penalty === "dropped") {
      sentences.push(gettext("A penalty that is not written is forgotten."));
    } else if (opening2) {
      sentences.push(gettext("Smaller penalties are remembered, and written at the opening."));
    } else {
      sentences.push(gettext("Smaller penalties are remembered, and written once they add up to %(threshold)d."));
    }
    if (rules.small_penalty === "burnt_on_win") sentences.push(gettext("Winning a round burns what is remembered."));
    return sentences;
  }
  function goat() {
    return [
      gettext("The first side to reach %(limit)d is the goat. Only written points count."),
      gettext("If several reach it in one round, the highest record is the goat."),
      gettext("If the highest records are equal, each of them is a goat.")
    ];
  }

  // scoring/static/js/party/panels/rules.js
  function rulesPanel() {
    const view = shownView();
    if (!view) return null;
    const { rules, canCorrect } = view.facts;
    const markup = fill("party/panels/rules.html", {
      title: `${gettext("Rules card")}: ${rulesName(rules)}`,
      card: rulesCard(rules, view.table).map(([heading, sentences]) => ({
        heading,
        text: sentences.join(" ")
      })),
      agreed: rules.agreed,
      can_correct: canCorrect,
      in_pocket: opening.inPocket,
      here: addressOf(view.id)
    });
    return { key: "rules", markup };
  }
  panels.set("rules", rulesPanel);

  // scoring/static/js/card/figures.js
  var FELT = "#14533a";
  var SHADE = "#0d3d2a";
  var BONE = "#fffdf6";
  var EDGE = "#c9c0a6";
  var GOLD = "#f6bd41";
  var BRASS = "#b9851a";
  var INK = "#1b1a17";
  var CUP = [
    [BRASS, "M30 22H8q0 38 32 42v-8Q20 52 17 30h86q-3 22-23 26v8q32-4 32-42zM54 72h12v22l12 8H42l12-8z"],
    [GOLD, "M28 10h64v30c0 24-14 38-32 38S28 64 28 40zM36 100h48v14H36z"],
    [BONE, "M60 24l5 12 13 1-10 8 3 13-11-7-11 7 3-13-10-8 13-1z"]
  ];
  var drawing = (id) => (
    /** @type {Element} */
    document.getElementById(id)
  );
  function drawFelt(pen, name, y, size) {
    const { width, height } = pen.canvas;
    const x = width / 2;
    slab(pen, SHADE, 0, 0, width, height);
    pen.fillStyle = FELT;
    for (let ray = 0; ray < 16; ray++) {
      at(pen, [x, y, 200, ray * Math.PI / 8], () => pen.fill(new Path2D("M0 0l-1 9h2z")));
    }
    const scale = Math.min(size / 115, width / 350);
    for (const [index, halves] of ["11", "45", "36", "66"].entries()) {
      const side = index % 2 ? 1 : -1;
      const [across, down, angle] = index < 2 ? [92, 6, 0.12] : [132, 16, 0.4];
      tile(pen, halves, [x + side * across * scale, y + down * scale, scale, side * angle]);
    }
    figure(pen, name, x, y, size);
  }
  function slab(pen, colour, ...[x, y, width, height, radius = 0]) {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.moveTo(x + radius, y);
    pen.arcTo(x + width, y, x + width, y + height, radius);
    pen.arcTo(x + width, y + height, x, y + height, radius);
    pen.arcTo(x, y + height, x, y, radius);
    pen.arcTo(x, y, x + width, y, radius);
    pen.fill();
  }
  function at(pen, [x, y, scale, angle = 0], draw2) {
    pen.save();
    pen.translate(x, y);
    pen.rotate(angle);
    pen.scale(scale, scale);
    draw2();
    pen.restore();
  }
  function figure(pen, name, x, y, size) {
    at(pen, [x - size / 2, y - size / 2, size / 120], () => {
      if (name === "goat") return trace(pen, drawing(name));
      for (const [colour, path] of CUP) {
        pen.fillStyle = colour;
        pen.fill(new Path2D(path));
      }
    });
  }
  function tile(pen, halves, place) {
    at(pen, place, () => {
      slab(pen, EDGE, -15, -28, 30, 60, 4);
      slab(pen, BONE, -15, -30, 30, 60, 4);
      slab(pen, EDGE, -11, -0.5, 22, 1);
      pen.strokeStyle = INK;
      pen.lineWidth = 5.6;
      at(pen, [-15, -30, 1], () => trace(pen, drawing(`p${halves[0]}`)));
      at(pen, [-15, 0, 1], () => trace(pen, drawing(`p${halves[1]}`)));
    });
  }
  function trace(pen, shape) {
    const [href, path, fill2, stroke, width, matrix] = "href d fill stroke stroke-width transform".split(" ").map((name) => shape.getAttribute(name) ?? "");
    pen.save();
    if (matrix) {
      const [a, b, c, d, e, f] = matrix.slice(7, -1).split(" ").map(Number);
      pen.transform(a, b, c, d, e, f);
    }
    Object.assign(pen, { fillStyle: fill2, strokeStyle: stroke, lineWidth: Number(width), lineCap: "round" });
    pen[fill2 ? "fill" : "stroke"](new Path2D(path.replace(/h0/g, "h.01")));
    for (const part of href ? [drawing(href.slice(1))] : Array.from(shape.children)) trace(pen, part);
    pen.restore();
  }

  // scoring/static/js/card/lettering.js
  var LEADING = 1.15;
  var PLUS = " + ";
  function widthOf(pen, text, size) {
    pen.font = `700 ${size}px Roboto, system-ui, sans-serif`;
    return pen.measureText(text).width;
  }
  function fit(pen, texts, width, height, size, least = size / 2) {
    const fits = (text) => widthOf(pen, text, size) <= width;
    const room = Math.floor(height / size / LEADING);
    let lines = texts.flatMap((text) => wrap(text, fits));
    if (lines.length > room || !lines.every(fits)) {
      if (size > least) return fit(pen, texts, width, height, size - 2, least);
      const share2 = Math.floor(room / texts.length);
      lines = texts.flatMap((text) => wrap(text, fits, share2)).map((line) => cut(line, fits));
    }
    return { lines, size, height: lines.length * size * LEADING };
  }
  function write2(pen, { lines, size, height }, x, middle, colour, align = "center") {
    widthOf(pen, "", size);
    pen.fillStyle = colour;
    pen.textAlign = align;
    for (const [index, line] of lines.entries()) {
      pen.fillText(line, x, middle - height / 2 + (index + 0.8) * size * LEADING);
    }
  }
  function wrap(text, fits, mostLines = Infinity) {
    const [first, ...words2] = text.split(" ");
    const lines = [first];
    for (const word of words2) {
      const longer = `${lines[lines.length - 1]} ${word}`;
      if (fits(longer) || lines.length >= mostLines) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  }
  function cut(line, fits) {
    const names2 = line.split(PLUS);
    while (!fits(names2.join(PLUS))) {
      const longest = names2.reduce((one, other) => other.length > one.length ? other : one);
      if (longest.length < 2) break;
      names2[names2.indexOf(longest)] = longest.replace(/ *.…?$/su, "\u2026");
    }
    return names2.join(PLUS);
  }

  // scoring/static/js/card/picture.js
  var WIDTH = 1080;
  var MIDDLE = WIDTH / 2;
  var MARGIN = 60;
  var INNER = WIDTH - 2 * MARGIN;
  var MOST_NAMES = 4;
  var MOST_ROWS = 12;
  var RED = "#a82a14";
  function drawCard(card) {
    var _a6;
    const canvas = document.createElement("canvas");
    const pen = (
      /** @type {Pen} */
      canvas.getContext("2d")
    );
    const rows = rowsThatFit(card.rows);
    const scoreIsRows = `${(_a6 = card.score) == null ? void 0 : _a6.split(" : ").sort()}` === `${rows.map(({ value }) => value).sort()}`;
    const isDuel = scoreIsRows && rows.length === 2;
    const score = !scoreIsRows && card.score;
    const rowHeight = rows.length > 4 ? 72 : 96;
    const slabHeight = isDuel ? 290 : rows.length * rowHeight + 24;
    const names2 = fitNames(pen, card.names);
    const footer = fit(pen, card.footer ? [card.footer] : [], INNER, 104, 56, 40);
    const belowSlab = 62 + footer.height;
    const belowNames = belowSlab + (rows.length ? slabHeight + 24 : 0) + (score ? 140 : 0);
    const belowFigure = belowNames + names2.height + 100;
    const height = Math.max(WIDTH, Math.round(belowFigure + 450));
    const figureSize = height - belowFigure - 150;
    const slabTop = height - belowSlab - slabHeight;
    canvas.width = WIDTH;
    canvas.height = height;
    const line = (text, y, size, colour) => write2(pen, fit(pen, [text], INNER, size * 1.15 + 1, size, size * 0.7), MIDDLE, y, colour);
    drawFelt(pen, card.figure, 150 + figureSize / 2, figureSize);
    line(card.title, 60, 54, BONE);
    line(card.subtitle, 116, 38, EDGE);
    line(card.heading, height - belowFigure + 52, 88, GOLD);
    write2(pen, names2, MIDDLE, height - belowNames - names2.height / 2, BONE);
    if (score) line(score, height - belowNames + 70, 120, GOLD);
    write2(pen, footer, MIDDLE, height - belowSlab / 2 + 4, GOLD);
    if (rows.length) {
      slab(pen, EDGE, MARGIN, slabTop + 12, INNER, slabHeight, 40);
      slab(pen, BONE, MARGIN, slabTop, INNER, slabHeight, 40);
    }
    if (isDuel) drawDuel(pen, rows, slabTop);
    else drawRows(pen, rows, slabTop + 12, rowHeight);
    return canvas;
  }
  function rowsThatFit(rows) {
    if (rows.length <= MOST_ROWS) return rows;
    const half = MOST_ROWS / 2;
    return [...rows.slice(0, half), { label: "\u2026", value: "" }, ...rows.slice(1 - half)];
  }
  function fitNames(pen, all) {
    const names2 = all.slice(0, MOST_NAMES);
    if (all.length > MOST_NAMES) names2[MOST_NAMES - 1] += ", \u2026";
    const together = names2.join(", ");
    if (widthOf(pen, together, 96) <= INNER) return fit(pen, together ? [together] : [], INNER, 162, 140);
    const listed = names2.map((name, index) => index < names2.length - 1 ? `${name},` : name);
    return fit(pen, listed, INNER, names2.length > 1 ? 280 : 230, 100, 60);
  }
  function drawDuel(pen, rows, top) {
    slab(pen, EDGE, MIDDLE - 3, top + 28, 6, 234);
    slab(pen, BRASS, MIDDLE - 16, top + 129, 32, 32, 16);
    for (const [index, { label: label2, value, mark }] of rows.entries()) {
      const x = MARGIN + INNER * (2 * index + 1) / 4;
      const names2 = widthOf(pen, label2, 44) <= 420 ? [label2] : label2.split(PLUS);
      const figures = fit(pen, [`${value}`], 290, 190, 160);
      const shift = mark ? 44 : 0;
      write2(pen, figures, x + shift, top + 102, mark === "goat" ? RED : INK);
      if (mark) drawMark(pen, mark, x - widthOf(pen, `${value}`, figures.size) / 2 - 6, top + 102, 80);
      write2(pen, fit(pen, names2, 420, 90, 56, 32), x, top + 230, INK);
    }
  }
  function drawRows(pen, rows, top, height) {
    const size = height * 0.66;
    const left = MARGIN + 36 + (rows.some(({ mark }) => mark) ? height - 8 : 0);
    const right = WIDTH - MARGIN - 36;
    for (const [index, { label: label2, value, mark }] of rows.entries()) {
      const y = top + (index + 0.5) * height;
      const room = right - left - 30;
      const valueRoom = Math.max(room / 2, room - widthOf(pen, label2, size));
      const valueSize = size * (new RegExp("\\p{L}", "u").test(`${value}`) ? 0.76 : 1.2);
      const figures = fit(pen, [`${value}`], valueRoom, height - 4, valueSize, 36);
      const labelRoom = room - Math.max(...figures.lines.map((line) => widthOf(pen, line, figures.size)));
      if (index) slab(pen, EDGE, MARGIN + 24, y - height / 2 - 1, INNER - 48, 2);
      if (mark) drawMark(pen, mark, left - height / 2 - 4, y, height * 0.8);
      write2(pen, fit(pen, [label2], labelRoom, height - 4, size, size * 0.7), left, y, INK, "left");
      write2(pen, figures, right, y, mark === "goat" ? RED : INK, "right");
    }
  }
  function drawMark(pen, mark, x, y, size) {
    slab(pen, FELT, x - size / 2, y - size / 2, size, size, size / 2);
    figure(pen, mark, x, y, size * 0.74);
  }

  // scoring/static/js/card/offering.js
  var offered = /* @__PURE__ */ new WeakMap();
  function offerCard(container, card) {
    const json = JSON.stringify(card);
    const last = offered.get(container);
    const offer2 = (last == null ? void 0 : last.json) === json ? last.offer : offerOf2(card);
    offered.set(container, { json, offer: offer2 });
    if (offer2.parentNode === container) return;
    container.textContent = "";
    container.append(offer2);
  }
  var make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  function offerOf2(card) {
    var _a6;
    const canvas = drawCard(card);
    const { width, height } = canvas;
    const src = canvas.toDataURL();
    canvas.width = 0;
    const download2 = card.fileName.replace(/(\.png)?$/, ".png");
    const className = "button primary";
    const save2 = make("a", { className, textContent: gettext("Save the picture"), href: src, download: download2 });
    const share2 = make("button", { className, textContent: gettext("Share the picture"), type: "button" });
    const copy2 = make("button", { className: "button", textContent: gettext("Copy the text"), type: "button" });
    Object.assign(copy2.dataset, { copy: card.text, done: gettext("Copied") });
    const bytes = Uint8Array.from(atob(src.split(",")[1]), (byte) => byte.charCodeAt(0));
    const shared2 = { files: [new File([bytes], download2, { type: "image/png" })] };
    share2.onclick = () => navigator.share(shared2).catch(({ name }) => {
      if (name === "AbortError" || name === "InvalidStateError") return;
      share2.replaceWith(save2);
      toast(gettext("Sharing did not work. Save the picture instead."));
    });
    const offer2 = make("div", { className: "card-offer" });
    const canShare2 = (_a6 = navigator.canShare) == null ? void 0 : _a6.call(navigator, shared2);
    offer2.append(make("img", { src, width, height, alt: card.text }), canShare2 ? share2 : save2, copy2);
    return offer2;
  }

  // scoring/static/js/evening/series.js
  var sideKey = (names2) => [...names2].sort().join("\n");
  function seriesOf(evening, id) {
    var _a6;
    const soFar = evening.slice(0, evening.map((party) => party.id).indexOf(id) + 1);
    const sides = ((_a6 = soFar[soFar.length - 1]) == null ? void 0 : _a6.sides.map(sideKey)) ?? [];
    const meetings = soFar.filter(
      (party) => party.state === "finished" && party.sides.length === sides.length && party.sides.every((side) => sides.includes(sideKey(side)))
    );
    if (!meetings.some((party) => party.id !== id)) return null;
    const winners = meetings.flatMap((party) => party.winners.map((side) => sideKey(party.sides[side])));
    return sides.map((side) => winners.filter((winner) => winner === side).length);
  }

  // scoring/static/js/evening/summary.js
  var LEAST_COMEBACK = 30;
  var LEAST_STREAK = 3;
  var CLOSE_MARGIN = 10;
  function summarise(parties) {
    const finished = parties.filter(({ state }) => state === "finished");
    const people = peopleOf(finished);
    return { finished: finished.length, people, goats: chiefGoats(people), best: bestMoment(finished) };
  }
  function chiefGoats(people) {
    const [worst] = [...people].sort((one, other) => other.goats - one.goats || one.played - other.played);
    return people.filter(({ goats, played: played2 }) => goats === worst.goats && played2 === worst.played);
  }
  function peopleOf(finished) {
    const people = /* @__PURE__ */ new Map();
    for (const { sides, winners, goats } of finished) {
      for (const [side, names2] of sides.entries()) {
        for (const name of names2) {
          const person = people.get(nameKey(name)) ?? { name, played: 0, wins: 0, goats: 0 };
          person.played += 1;
          person.wins += Number(winners.includes(side));
          person.goats += Number(goats.includes(side));
          people.set(nameKey(name), person);
        }
      }
    }
    return [...people.values()].sort(
      (one, other) => other.wins - one.wins || one.goats - other.goats || one.played - other.played
    );
  }
  function bestMoment(finished) {
    const wins = (kind) => finished.filter(({ records }) => records.length).map((party) => win(kind, party));
    const moments = [
      wins("dry").filter(({ party }) => party.dry.length),
      finished.map(comeback).filter(({ value }) => value >= LEAST_COMEBACK),
      streaks(finished).filter(({ value }) => value >= LEAST_STREAK),
      wins("close").filter(({ value }) => value <= CLOSE_MARGIN),
      wins("widest")
    ].find(({ length }) => length);
    return (moments == null ? void 0 : moments.sort((one, other) => merit(other) - merit(one))[0]) ?? null;
  }
  var merit = ({ kind, value }) => kind === "close" ? -value : value;
  function win(kind, party) {
    const { winners, goats, records } = party;
    const sides = (winners.length ? winners : goats).map((side) => party.sides[side]);
    return { kind, party, sides, value: Math.max(...records) - Math.min(...records) };
  }
  function comeback(party) {
    const value = Math.max(...party.comebacks);
    const winners = party.winners.filter((side) => party.comebacks[side] === value);
    return { kind: "comeback", party, sides: winners.map((side) => party.sides[side]), value };
  }
  function streaks(finished) {
    const runs = /* @__PURE__ */ new Map();
    const runOf = (name) => runs.get(nameKey(name)) ?? 0;
    return finished.map((party) => {
      for (const [side, names2] of party.sides.entries()) {
        for (const name of names2) runs.set(nameKey(name), party.winners.includes(side) ? runOf(name) + 1 : 0);
      }
      const value = Math.max(...party.sides.flat().map(runOf));
      const holders = party.sides.map((names2) => names2.filter((name) => runOf(name) === value));
      return { kind: "streak", party, sides: holders.filter(({ length }) => length), value };
    });
  }

  // scoring/static/js/evening/wording.js
  function headlineOf(parties, { finished, goats, best }) {
    const names2 = goats.map(({ name }) => name);
    return {
      day: dayInWords(parties[0].day),
      count: partiesInWords(finished),
      goat_title: goats.length > 1 ? gettext("Goats of the evening") : gettext("Goat of the evening"),
      goat_names: names2,
      goat_label: names2.join(", "),
      best: best && momentInWords(best)
    };
  }
  function summaryMarkup(parties, addressOf2) {
    const summary = summarise(parties);
    return fill("evening/_summary.html", {
      headline: parties.length ? headlineOf(parties, summary) : null,
      best_address: summary.best && addressOf2(summary.best.party.id),
      people: summary.people.map((person) => ({
        person,
        played: partiesInWords(person.played),
        is_goat: summary.goats.includes(person)
      })),
      parties: parties.map((party) => resultOf(party, addressOf2))
    });
  }
  var resultOf = ({ id, sides, records, goats, winners, state }, addressOf2) => ({
    id,
    address: addressOf2(id),
    state: { playing: gettext("In play"), abandoned: gettext("Abandoned"), finished: "" }[state],
    sides: sides.map((names2, side) => ({
      label: sideLabel(names2),
      record: recordText(records, side),
      goat: goats.includes(side),
      won: winners.includes(side)
    }))
  });
  function eveningCard(parties, leagueName) {
    var _a6, _b2;
    const summary = summarise(parties);
    if (!summary.finished) return null;
    const headline = headlineOf(parties, summary);
    const subtitle = `${headline.day} \xB7 ${headline.count}`;
    const lines = [
      leagueName,
      subtitle,
      `${headline.goat_title}: ${headline.goat_label}`,
      ...summary.people.map(
        (person) => `${person.name}: ${partiesInWords(person.played)}, ${tallyInWords(person)}`
      ),
      (_a6 = headline.best) == null ? void 0 : _a6.line
    ];
    return {
      title: leagueName,
      subtitle,
      heading: headline.goat_title,
      names: headline.goat_names,
      figure: (
        /** @type {const} */
        "goat"
      ),
      rows: summary.people.map((person) => cardRow(person, summary)),
      footer: ((_b2 = headline.best) == null ? void 0 : _b2.line) ?? "",
      text: lines.filter(Boolean).join("\n"),
      fileName: `kozel-evening-${parties[0].day}.png`
    };
  }
  function dayInWords(day) {
    var _a6;
    const [year, month, date] = day.split("-").map(Number);
    const parts = new Intl.DateTimeFormat(document.documentElement.lang, {
      day: "numeric",
      month: "long"
    }).formatToParts(new Date(year, month - 1, date, 12));
    return `${date} ${(_a6 = parts.find(({ type }) => type === "month")) == null ? void 0 : _a6.value} ${year}`;
  }
  function cardRow(person, { people, goats }) {
    const row = { label: person.name, value: tallyInWords(person) };
    if (goats.includes(person)) return { ...row, mark: "goat" };
    const isBest = person.wins && person.wins === people[0].wins && person.goats === people[0].goats;
    return isBest ? { ...row, mark: "cup" } : row;
  }
  var partiesInWords = (count) => format(ngettext("%d party", "%d parties", count), count);
  var tallyInWords = ({ wins, goats }) => [
    format(ngettext("%d win", "%d wins", wins), wins),
    format(ngettext("%d goat", "%d goats", goats), goats)
  ].join(", ");
  function momentInWords({ kind, party, sides, value }) {
    const score = [...party.records].sort((one, other) => one - other).join("\xA0:\xA0");
    const [title, detail] = {
      dry: [gettext("A dry win"), score],
      comeback: [
        gettext("Greatest comeback"),
        format(ngettext("from %d point behind", "from %d points behind", value), value)
      ],
      streak: [gettext("Longest streak"), format(ngettext("%d win in a row", "%d wins in a row", value), value)],
      close: [gettext("Closest finish"), score],
      widest: [gettext("Biggest win"), score]
    }[kind];
    const names2 = sides.map(sideLabel).join(", ");
    return { id: party.id, title, names: names2, detail, line: `${title}: ${names2}, ${detail}` };
  }

  // scoring/static/js/party/evening/summary-panels.js
  var counts = ({ tally, isDeleted }) => tally.over && !isDeleted;
  function partyCard(view) {
    if (!counts(view)) return null;
    const { facts, names: names2, tally } = view;
    const { goats, winners, dry, records } = tally;
    const markOf = (side) => goats.includes(side) ? "goat" : winners.includes(side) ? "cup" : void 0;
    const goatNames = goats.flatMap((side) => names2[side]);
    const remarks = [
      dry.length && gettext("Dry win"),
      tally.isEarly && gettext("Finished early"),
      !records && gettext("Nobody kept the records.")
    ];
    return {
      title: opening.leagueName,
      subtitle: facts.when,
      heading: goatNames.length > 1 ? gettext("Goats") : gettext("Goat"),
      names: goatNames,
      figure: "goat",
      score: records == null ? void 0 : records.join(" : "),
      rows: names2.map((side, index) => ({
        label: sideLabel(side),
        value: String((records == null ? void 0 : records[index]) ?? ""),
        mark: markOf(index)
      })),
      footer: remarks.filter(Boolean).join(" \xB7 "),
      text: [`${opening.leagueName}, ${facts.day}`, ...describeResult(tally, names2)].join("\n"),
      fileName: `kozel-${facts.day}.png`
    };
  }
  function addCardPanel(key, cardOf4) {
    panels.set(key, () => {
      const view = shownView();
      const card = view && cardOf4(view);
      if (!card) return null;
      offerCard(byId("card"), card);
      return { key, section: byId("card-panel") };
    });
  }
  addCardPanel("card", partyCard);
  addCardPanel("evening-card", (view) => eveningCard(keeper.eveningOf(view), opening.leagueName));
  panels.set("evening", () => {
    const view = shownView();
    if (!view || view.isDeleted) return null;
    const parties = keeper.eveningOf(view);
    const markup = fill("party/evening/summary.html", {
      title: gettext("The evening\u2019s summary"),
      has_card: parties.some(({ state }) => state === "finished"),
      summary: summaryMarkup(parties, addressOf)
    });
    return { key: "evening", markup };
  });
  boardParts.push((view) => {
    if (view.isDeleted) return {};
    const wins = seriesOf(keeper.eveningOf(view), view.id);
    const links = { has_card: counts(view), news: counts(view) && keeper.newsOf(view) };
    return {
      series: wins && { label: gettext("Series"), score: wins.join(":") },
      summary_links: view.inPlay ? null : fill("party/evening/_summary_links.html", links)
    };
  });

  // scoring/static/js/party/evening/finishing.js
  function end(view, how) {
    const [wish, said] = how === "finish" ? [gettext("Finish by the records"), gettext("Party finished.")] : [gettext("Abandon the party"), gettext("Party abandoned.")];
    show(view.id, { inPlace: true });
    keeper.endParty(view, how, wish);
    toast(said, gettext("Take back"), () => resume(keeper.viewOf(view.id) ?? view));
  }
  function resume(view) {
    if (view.inPlay) return;
    show(view.id, { inPlace: true });
    keeper.endParty(view, "resume", gettext("Resume the party"));
    toast(gettext("Party resumed."));
  }
  function byTheRecords(view) {
    const tally = replay(view.facts.rules, view.table, [], { start: view.tally.score, finished: true });
    return {
      title: gettext("Finish by the records"),
      ...outcome(view, tally),
      effects: [gettext("It counts as any other party.")],
      act: () => end(view, "finish")
    };
  }
  BUTTON_HANDLERS.abandon = (view) => end(view, "abandon");
  BUTTON_HANDLERS.resume = resume;
  panels.set("finish", () => {
    const view = shownView();
    if (!((view == null ? void 0 : view.inPlay) && view.facts.canCorrect)) return null;
    const hasGoat = !isLevel(view.tally.score);
    const abandon = {
      title: gettext("Abandon the party"),
      effects: [gettext("It has no goat, and counts in no standings.")],
      act: () => end(view, "abandon")
    };
    return question(view, view, {
      title: gettext("Finish now"),
      lines: [
        hasGoat ? gettext("Whichever you choose, it can be taken back.") : gettext("The records are level, so there is no goat.")
      ],
      answers: hasGoat ? [byTheRecords(view), abandon] : [abandon]
    });
  });

  // scoring/static/js/party/evening/queue-panel.js
  var MOST_WAITING = 30;
  var MOST_CHIPS2 = 12;
  var error = "";
  function add(view, name) {
    const { waiting, leaving } = keeper.queueOf(view);
    if (waiting.includes(name)) return format(gettext("%s is in the queue already."), name);
    if (view.names.flat().includes(name)) {
      if (!leaving.includes(name)) return format(gettext("%s is at the table already."), name);
    } else if (waiting.length >= MOST_WAITING) {
      return format(gettext("The queue is full: at most %d can wait."), MOST_WAITING);
    }
    keeper.changeQueue(view, { add: name }, format(gettext("In the queue: %s"), name));
    return "";
  }
  function drop(view, name) {
    const place = keeper.queueOf(view).waiting.indexOf(name);
    const inWords = format(gettext("Going home: %s"), name);
    keeper.changeQueue(view, { drop: name }, inWords);
    if (place >= 0) toast(inWords, gettext("Take back"), () => put(view, name, place));
  }
  function put(view, name, place) {
    keeper.changeQueue(view, { add: name, place }, format(gettext("In the queue: %s"), name));
  }
  function contextOf2(view, queue) {
    const { waiting, leaving, way } = queue;
    const coming = comingNext(turnOf(view));
    const seated = view.names.flat();
    const here = [...seated, ...waiting].map(nameKey);
    const absent = [...knownPlayers()].filter(([key]) => !here.includes(key));
    const person = (name) => ({ name, dropping: format(gettext("Going home: %s"), name) });
    const hints = {
      winners: gettext("The goats go to the back, and the first in line sit down."),
      everyone: gettext("Those who have played least sit down, with new partners.")
    };
    return {
      title: gettext("Queue"),
      can_change: view.facts.canScore,
      error,
      waiting: waiting.map((name, place) => ({
        ...person(name),
        number: place + 1,
        is_next: coming.includes(name),
        can_move: place > 0,
        moving: format(gettext("Move up: %s"), name)
      })),
      seated: seated.map((name) => ({ ...person(name), is_leaving: leaving.includes(name) })),
      absent: absent.slice(0, MOST_CHIPS2).map(([, { name }]) => name),
      ways: WAYS.map((key) => ({ key, title: wayName(key), hint: hints[key], is_chosen: key === way }))
    };
  }
  panels.set("queue", () => {
    const view = shownView();
    if (!view || view.isDeleted || !keeper.hasQueue(view) || !view.inPlay && keeper.standingOf(view).next)
      return null;
    const queue = keeper.queueOf(view);
    return {
      key: "queue",
      layout: JSON.stringify(queue),
      markup: fill("party/evening/queue.html", contextOf2(view, queue)),
      onTap(asked2) {
        if (asked2.add) tell(add(view, asked2.add));
        if (asked2.drop) drop(view, asked2.drop);
        if (asked2.up) put(view, asked2.up, Math.max(queue.waiting.indexOf(asked2.up) - 1, 0));
        if (asked2.way) chooseWay(
          view,
          /** @type {Way} */
          asked2.way
        );
      }
    };
  });
  function tell(fault) {
    error = fault;
    draw();
  }
  document.addEventListener("submit", (event) => {
    var _a6;
    const view = shownView();
    if (!view || event.target !== byId("latecomer")) return;
    event.preventDefault();
    const field2 = (
      /** @type {HTMLInputElement} */
      byId("latecomer-name")
    );
    const typed = tidy(field2.value);
    const here = [...view.names.flat(), ...keeper.queueOf(view).waiting];
    const known = here.find((each) => nameKey(each) === nameKey(typed)) ?? ((_a6 = knownPlayers().get(nameKey(typed))) == null ? void 0 : _a6.name);
    if (!typed) tell(gettext("Enter a name."));
    else if (!known && /[,;+]/.test(typed)) tell(gettext("These look like several people. Add them one at a time."));
    else tell(textFault(typed, NAME_LENGTH) || add(view, known ?? typed));
    if (!error) field2.value = "";
    field2.focus();
  });
  addEventListener("popstate", () => {
    error = "";
  });

  // scoring/static/js/evening/played.js
  var BEGINS_MS = 6 * 3600 * 1e3;
  var phonesZoneAhead = (moment) => -new Date(moment).getTimezoneOffset() * 6e4;
  var localDay = (moment) => new Date(moment + phonesZoneAhead(moment)).toISOString().slice(0, 10);
  var eveningAt = (moment, zoneAhead = phonesZoneAhead(moment)) => new Date(moment + zoneAhead - BEGINS_MS).toISOString().slice(0, 10);
  function playedOf({ id, evening, inPlay, names: names2, tally }, began) {
    const scores = [tally.start, ...tally.steps.map(({ after }) => after)];
    const worstDeficit = (side) => Math.max(...scores.map(({ written }) => written[side] - Math.min(...written)));
    const unfinished = inPlay ? "playing" : "abandoned";
    return {
      id,
      began,
      day: evening,
      sides: names2,
      records: tally.records ?? [],
      state: tally.over ? "finished" : unfinished,
      goats: tally.goats,
      winners: tally.winners,
      dry: tally.dry,
      comebacks: names2.map((_names, side) => tally.winners.includes(side) ? worstDeficit(side) : 0)
    };
  }

  // scoring/static/js/pocket/copies/values.js
  var RECORD2 = 99999;
  var MOMENT = /^((?:19|20|21)\d\d-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?)(?:\.\d+)?(Z|[+-]\d\d):?(\d\d)?)?$/;
  var BadFile = class extends Error {
  };
  function within(place, read) {
    try {
      return read();
    } catch (error2) {
      if (error2 instanceof BadFile) throw new BadFile(`${place}: ${error2.message}`);
      if (!(error2 instanceof RuleError)) throw error2;
      const hand = error2.side === null ? "" : `, hands[${error2.side}]`;
      throw new BadFile(`${place}${hand}: ${explainError(error2)}`);
    }
  }
  var shown2 = (value) => quoted(typeof value === "string" ? value : JSON.stringify(value));
  function unexpected(value, expected) {
    if (value === null || value === void 0) {
      return new BadFile(format(gettext("It is missing. Expected: %s."), expected));
    }
    return new BadFile(
      format(gettext("Found %(value)s. Expected: %(expected)s."), { value: shown2(value), expected })
    );
  }
  function asObject(value) {
    if (value && typeof value === "object" && !Array.isArray(value)) return value;
    throw unexpected(value, gettext("an object in braces"));
  }
  function asList(value) {
    if (Array.isArray(value)) return value;
    throw unexpected(value, gettext("a list in square brackets"));
  }
  function asString(value) {
    if (typeof value === "string") return value;
    throw unexpected(value, gettext("text"));
  }
  function asFlag(value) {
    if (typeof (value ?? false) === "boolean") return Boolean(value);
    throw unexpected(value, "true, false");
  }
  function asNumber(value, most = RECORD2) {
    if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= most) return value;
    throw unexpected(value, format(gettext("a whole number from 0 to %d"), most));
  }
  function asNumbers(value, count) {
    if (asList(value).length === count) return asList(value).map((each) => asNumber(each));
    throw unexpected(value, gettext("one number for each side"));
  }
  function uuidIn(value) {
    const digits = typeof value === "string" ? value.toLowerCase().replace(/^urn:uuid:|[{}-]/g, "") : "";
    return /^[0-9a-f]{32}$/.test(digits) ? digits.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-") : null;
  }
  function asMoment(value) {
    const [, day, time, offset, minutes = "00"] = typeof value === "string" && value.trim().match(MOMENT) || [];
    const began = /* @__PURE__ */ new Date(
      time ? `${day}T${time}${offset === "Z" ? "Z" : `${offset}:${minutes}`}` : `${day}T12:00`
    );
    if (!Number.isNaN(began.getTime()) && new Date(day).toJSON().startsWith(day)) {
      return { began, isTimed: Boolean(time) };
    }
    throw unexpected(value, gettext("a date (2026-05-09) or a time with its offset (2026-05-09T18:30:00+03:00)"));
  }
  function asName(value) {
    const name = tidy(asString(value));
    const fault = name ? textFault(name, NAME_LENGTH) : gettext("Enter a name.");
    if (fault) throw new BadFile(fault);
    return name;
  }
  function asNote(value) {
    const note2 = strip(asString(value).replace(/\r\n?/g, "\n"));
    const fault = textFault(note2, NOTE_LENGTH);
    if (fault) throw new BadFile(fault);
    return note2;
  }

  // scoring/static/js/pocket/copies/league-reader.js
  var FORMAT = "kozel-league";
  var FILE_VERSION = 1;
  var MOST_ROUNDS = 500;
  var tooManyRounds = () => format(gettext("Too many rounds: the most in a party is %d."), MOST_ROUNDS);
  function readLeagueFile(file) {
    const version = file == null ? void 0 : file.version;
    if ((file == null ? void 0 : file.format) !== FORMAT)
      throw new BadFile(gettext("This JSON is not a league file: its format is not kozel-league."));
    if (Number.isInteger(version) && version > FILE_VERSION) {
      const newer = gettext("This league file has the newer version %d. Upgrade Kozel Scores to open it.");
      throw new BadFile(format(newer, version));
    }
    if (version !== FILE_VERSION) throw new BadFile(`version: ${unexpected(version, "1").message}`);
    checkTop(file);
    const ids = /* @__PURE__ */ new Set();
    const faults = within("parties", () => asList(file.parties)).flatMap((party, index) => {
      try {
        within(format(gettext("Party %d"), index + 1), () => {
          readParty(asObject(party));
          const id = uuidIn(party.id);
          if (id && ids.has(id)) throw new BadFile(gettext("An earlier party has the same id."));
          ids.add(id);
        });
        return [];
      } catch (error2) {
        if (error2 instanceof BadFile) return error2.message;
        throw error2;
      }
    });
    if (faults.length) throw new BadFile(faults.join("\n"));
    return file;
  }
  function checkTop(top) {
    within("name", () => tidy(asString(top.name ?? "")) && asName(top.name));
    within("time_zone", () => asString(top.time_zone ?? ""));
    readRules(top);
    within("players", () => {
      const names2 = asList(top.players ?? []).flatMap((player) => {
        asFlag(asObject(player).retired);
        return [player.name, ...asList(player.former_names ?? [])].map(asName);
      });
      const twice = repeatedIn(names2);
      if (twice) throw new BadFile(format(gettext("The name %s is listed twice."), shown2(twice)));
    });
    within("seasons", () => {
      for (const season of asList(top.seasons ?? []).map(asObject)) {
        const [first, last] = [season.from, season.to].map((day) => asMoment(day).began);
        if (first > last) throw new BadFile(gettext("The period ends before it begins."));
        asName(season.name);
      }
    });
  }
  function repeatedIn(names2) {
    const keys = names2.map(nameKey);
    return names2.find((_name, index) => keys.indexOf(keys[index]) < index);
  }
  function readParty(party) {
    const { names: names2, table } = within("sides", () => readSides(party.sides));
    const moment = within("started", () => asMoment(party.started));
    within("id", () => {
      if ((party.id ?? null) !== null && !uuidIn(asString(party.id)))
        throw unexpected(party.id, "UUID");
    });
    const note2 = within("note", () => asNote(party.note ?? ""));
    const abandoned = within("abandoned", () => asFlag(party.abandoned));
    const finished = within("finished", () => asFlag(party.finished));
    const start = within("start", () => readStart(asObject(party.start ?? {}), table));
    const result = within("result", () => readResult(party.result ?? null, table));
    const given = within("rounds", () => asList(party.rounds ?? []));
    if (given.length > MOST_ROUNDS) throw new BadFile(`rounds: ${tooManyRounds()}`);
    const rules = readRules(party);
    const rounds = given.map(
      (round, index) => within(format(gettext("Round %d"), index + 1), () => {
        const played2 = readRound2(asObject(round), names2, table);
        checkRound(played2, table, rules);
        return played2;
      })
    );
    const goat2 = party.goat ?? null;
    if (goat2 !== null) within("goat", () => replay(rules, table, rounds, { start, result, goat: goat2 }));
    const read = { ...moment, names: names2, table, rules, rounds, start, result, goat: goat2, abandoned, note: note2 };
    const isUnsaid = (party.finished ?? null) === null;
    if (result && isUnsaid && isEarlyResult(rules, replay(rules, table, rounds, { start }), result))
      return { ...read, result: null, finished: true };
    return { ...read, finished: finished && goat2 === null };
  }
  function readSides(given) {
    const names2 = asList(given).map((side) => asList(side).map(asName));
    const table = tableOf(names2);
    const name = repeatedIn(names2.flat());
    if (name)
      throw new BadFile(format(gettext("%(name)s already has a seat. One person cannot sit twice."), { name }));
    return { names: names2, table };
  }
  var readRules = (owner) => within("rules", () => {
    const given = asObject(owner.rules ?? {});
    try {
      const rules = rulesFromJson(given);
      return { ...rules, agreed: asNote(rules.agreed) };
    } catch (error2) {
      if (!(error2 instanceof RuleError && error2.key !== void 0)) throw error2;
      const { kind, key } = error2;
      if (kind === "UnknownSetting")
        throw new BadFile(format(gettext("There is no setting called %s."), shown2(key)));
      throw new BadFile(
        format(gettext("The setting %(key)s cannot be %(value)s."), { key, value: shown2(given[key]) })
      );
    }
  });
  function readStart({ written, remembered, carried, ...others }, { sides }) {
    const [unknown] = Object.keys(others).sort();
    if (unknown !== void 0) throw unexpected(unknown, "written, remembered, carried");
    const zeros = Array(sides).fill(0);
    const score = {
      written: asNumbers(written ?? zeros, sides),
      remembered: asNumbers(remembered ?? zeros, sides),
      carried: asNumber(carried ?? 0)
    };
    return Object.values(score).flat().some(Boolean) ? score : null;
  }
  function readResult(given, { sides }) {
    if (given === null) return null;
    const result = asNumbers(given, sides);
    checkResult(result);
    return result;
  }
  function readRound2({ ending, side, player = null, hands: entries }, names2, table) {
    if (ending !== "out" && ending !== "fish")
      throw new BadFile(`ending: ${unexpected(ending, "out, fish").message}`);
    const hands = handsFromJson(within("hands", () => asList(entries)));
    if (ending === "fish") return { hands, out: null, seat: null };
    const out = within("side", () => asNumber(side, table.sides - 1));
    if (player === null) return { hands, out, seat: null };
    const seat = within("player", () => {
      const found = names2[out].map(nameKey).indexOf(nameKey(asString(player)));
      if (found < 0) throw unexpected(player, names2[out].join(", "));
      return found;
    });
    return { hands, out, seat: table.pairs ? seat : null };
  }

  // scoring/static/js/pocket/party-storage.js
  var POCKET = "kozel:pocket:";
  var PARTY = `${POCKET}party:`;
  var VERSION2 = 1;
  var unstored2 = /* @__PURE__ */ new Set();
  var cached = null;
  var newRoundId = () => newId().slice(0, 8);
  var heldIds = () => [.../* @__PURE__ */ new Set([...keysAfter(PARTY), ...unstored2])];
  var isAllStored = () => unstored2.size === 0;
  function freshKept(id) {
    var _a6;
    const kept = load(PARTY + id);
    return (kept == null ? void 0 : kept.version) === VERSION2 && ((_a6 = kept.party) == null ? void 0 : _a6.id) === id && Array.isArray(kept.roundIds) ? kept : null;
  }
  var newestFirst = (list) => list.sort((one, other) => Date.parse(other.party.started) - Date.parse(one.party.started));
  function allKept() {
    cached = cached ?? newestFirst(heldIds().flatMap((id) => freshKept(id) ?? []));
    return cached;
  }
  function write3(id, kept) {
    store(PARTY + id, kept && { ...kept, version: VERSION2 });
    if (isStored(PARTY + id)) unstored2.delete(id);
    else unstored2.add(id);
  }
  function put2(...list) {
    const ids = new Set(list.map(({ party }) => party.id));
    cached = newestFirst([...list, ...allKept().filter(({ party }) => !ids.has(party.id))]);
    for (const kept of list) write3(kept.party.id, kept);
    storeTheUnstored();
    draw();
  }
  function addAll(list) {
    const hasStorage = !storesNothing();
    const fits = list.every((kept) => {
      write3(kept.party.id, kept);
      return !(hasStorage && unstored2.has(kept.party.id));
    });
    if (!fits) erase2(list);
    forgetCached();
    return fits;
  }
  function erase2(list) {
    for (const { party } of list) write3(party.id, null);
    storeTheUnstored();
    readAgain();
  }
  function storeTheUnstored() {
    for (const id of [...unstored2]) write3(id, freshKept(id));
  }
  function storesNothing() {
    if (keysAfter("").length) return false;
    const probe = `${POCKET}probe`;
    store(probe, { version: VERSION2 });
    const isRefused = !isStored(probe);
    store(probe, null);
    return isRefused;
  }
  var noteOf = (name) => load(POCKET + name) ?? {};
  var note = (name, values) => store(POCKET + name, { version: VERSION2, ...noteOf(name), ...values });
  function forgetCached() {
    cached = null;
  }
  function readAgain() {
    forgetCached();
    draw();
  }
  addEventListener("storage", ({ key }) => (key ?? POCKET).startsWith(POCKET) && readAgain());
  document.addEventListener("visibilitychange", () => document.hidden || readAgain());
  addEventListener("pageshow", ({ persisted }) => persisted && readAgain());
  addEventListener("beforeunload", (event) => {
    if (isAllStored()) return;
    event.preventDefault();
    event.returnValue = true;
  });

  // scoring/static/js/pocket/parties.js
  var NEARBY_MS = 2 * 24 * 3600 * 1e3;
  var views = /* @__PURE__ */ new WeakMap();
  function viewOfKept(kept) {
    if (!kept) return null;
    try {
      if (!views.has(kept)) views.set(kept, readView(kept));
    } catch (error2) {
      if (!(error2 instanceof BadFile)) throw error2;
      views.set(kept, null);
    }
    return views.get(kept) ?? null;
  }
  var viewOf = (id) => viewOfKept(allKept().find(({ party }) => party.id === id));
  var viewsOf = (list) => list.flatMap((kept) => viewOfKept(kept) ?? []);
  var liveKept = () => allKept().filter(({ deleted }) => !deleted);
  var deletedKept = () => allKept().filter(({ deleted }) => deleted);
  var nextOf = (id) => {
    var _a6;
    return ((_a6 = liveKept().find(({ party }) => party.follows === id)) == null ? void 0 : _a6.party.id) ?? null;
  };
  function readView(given) {
    const kept = withOneSeatEach(given);
    const { names: names2, table, rounds, began, isTimed, ...entered } = readParty(kept.party);
    const { id, follows } = kept.party;
    const tally = replay(entered.rules, table, rounds, entered);
    const deleted = Boolean(kept.deleted);
    const inWords = () => dayAndTime(began, document.documentElement.lang);
    const facts = {
      ...entered,
      id,
      seats: names2.map((side) => side.map((name) => ({ id: null, name }))),
      deleted,
      canScore: true,
      canCorrect: true,
      get follows() {
        return liveKept().some(({ party }) => party.id === follows) ? follows : null;
      },
      // Dates are slow to put into words, and most views are only counted.
      get day() {
        return inWords().day;
      },
      get when() {
        return isTimed ? inWords().when : inWords().day;
      }
    };
    return {
      id,
      // Whatever changes a party starts from this, so an early finish that is held as a result goes on as one.
      kept: entered.finished && !entered.result ? withFacts(kept, { result: void 0, finished: true }) : kept,
      began,
      isTimed,
      facts: (
        /** @type {Facts} */
        facts
      ),
      isOnServer: false,
      evening: eveningOfStart(began, isTimed),
      names: names2,
      table,
      rounds: rounds.map((played2, index) => ({
        id: kept.roundIds[index],
        played: played2,
        fields: fieldsOf(played2, entered.rules)
      })),
      tally,
      isDeleted: deleted,
      inPlay: !deleted && isOpen(entered, tally),
      trouble: null
    };
  }
  function withOneSeatEach(kept) {
    const { sides } = kept.party;
    const names2 = Array.isArray(sides) && sides.every(Array.isArray) ? sides.flat() : [];
    const keys = names2.map((name) => nameKey(String(name)));
    if (new Set(keys).size === keys.length) return kept;
    const told = names2.map(
      (name, chair) => keys.indexOf(keys[chair]) < chair ? `${[...String(name)].slice(0, NAME_LENGTH - 2).join("")} ${chair + 1}` : name
    );
    return withFacts(kept, {
      sides: sides.map((side) => told.splice(0, side.length))
    });
  }
  var eveningOfStart = (began, isTimed) => (isTimed ? eveningAt : localDay)(began.getTime());
  function viewsIn(evening) {
    const isNearby = ({ party }) => Math.abs(Date.parse(party.started) - Date.parse(evening)) < NEARBY_MS;
    return viewsOf(liveKept().filter(isNearby)).filter((view) => view.evening === evening).reverse();
  }
  var queueOfView = ({ kept, names: names2 }) => beside(kept.queue ?? NO_QUEUE, names2.flat(), nameKey);
  var storedRound = ({ out, seat, hands }, names2, was) => ({
    ...was,
    ending: out === null ? "fish" : "out",
    side: out ?? void 0,
    player: out === null || seat === null ? void 0 : names2[out][seat],
    hands: handsToJson(hands)
  });
  function withFacts(kept, facts) {
    const party = { ...kept.party, ...facts };
    if (party.result && ["result", "rounds", "start"].some((key) => key in facts))
      party.finished = Boolean(party.finished);
    if (Number.isInteger(party.goat)) party.rounds = void 0;
    return { ...kept, party };
  }
  function storedTime(moment) {
    const ahead = phonesZoneAhead(moment.getTime());
    const clock = new Date(moment.getTime() + ahead).toISOString().slice(0, 19);
    return `${clock}${ahead < 0 ? "-" : "+"}${new Date(Math.abs(ahead)).toISOString().slice(11, 16)}`;
  }

  // scoring/static/js/pocket/copies/tournaments.js
  function withTournaments(top, keys, becomes) {
    const changed2 = (value) => Array.isArray(value) ? value.map(changed2).filter(Boolean) : becomes(String(value));
    const revive = (key, value) => value && keys.includes(key) ? changed2(value) : value;
    return top.tournaments ? { ...top, tournaments: JSON.parse(JSON.stringify(top.tournaments), revive) } : top;
  }

  // scoring/static/js/pocket/screens/renaming.js
  var seats2 = ({ names: names2 }, name) => names2.flat().some((each) => nameKey(each) === nameKey(name));
  function renameInQueues(respelt) {
    for (const { kept } of viewsOf(allKept())) {
      if (!kept.queue) continue;
      const waiting = respelt(kept.queue.waiting);
      const queue = { ...kept.queue, waiting, leaving: respelt(kept.queue.leaving) };
      if (JSON.stringify(queue) !== JSON.stringify(kept.queue)) put2({ ...kept, queue });
    }
  }
  function askToRename(old) {
    let name = old;
    const theirs = () => viewsOf(allKept()).filter((view) => seats2(view, old));
    function isFree() {
      forgetCached();
      name = tidy(
        /** @type {HTMLInputElement} */
        byId("seat-1").value
      );
      const haveMet = nameKey(name) !== nameKey(old) && theirs().some((view) => seats2(view, name));
      const clash = haveMet ? format(gettext("%s is another player: the two have played in one party."), name) : "";
      const fault = name ? textFault(name, NAME_LENGTH) || clash : gettext("Enter a name.");
      if (fault) toast(fault);
      return !fault;
    }
    function rename() {
      const respelt = (names2) => [
        ...new Set(names2.map((each) => nameKey(each) === nameKey(old) ? name : each))
      ];
      const renamed = theirs().map(({ kept, names: names2, rounds }) => {
        const sides = names2.map(respelt);
        const stored = rounds.map(({ played: played2 }, index) => storedRound(played2, sides, kept.party.rounds[index]));
        return { ...withFacts(kept, { sides, rounds: stored }), changed: Date.now() };
      });
      put2(...renamed);
      renameInQueues(respelt);
      const { top } = noteOf("league");
      if (top)
        note("league", {
          top: withTournaments(top, ["entrants", "for", "player"], (each) => respelt([each])[0])
        });
      toast(gettext("Saved."));
    }
    const question2 = {
      title: gettext("Rename"),
      lines: [gettext("The name changes in every party. Another player\u2019s name makes the two one player, for good.")],
      seats: [{ number: 1, name: old, label: gettext("Name") }],
      answers: [{ title: gettext("Save"), act: rename }]
    };
    ask(question2, isFree);
  }

  // scoring/static/js/season/history.js
  var PAGE = 30;
  var shownCount = PAGE;
  function stateOf({ isDeleted, inPlay, tally }) {
    if (isDeleted) return gettext("Deleted");
    if (inPlay) return gettext("In play");
    return tally.over ? "" : gettext("Abandoned");
  }
  var cardOf2 = (view) => ({
    id: view.id,
    address: addressOf(view.id),
    state: stateOf(view),
    round: `${format(gettext("Round %d"), view.rounds.length + 1)} \xB7 ${rulesName(view.facts.rules)}`,
    sides: view.names.map((names2, side) => ({
      names: names2,
      label: sideLabel(names2),
      record: recordText(view.tally.records, side),
      goat: view.tally.goats.includes(side),
      won: view.tally.winners.includes(side)
    }))
  });
  var groupedBy = (views2, dayOf) => [...new Set(views2.map(dayOf))].sort().reverse().map((day) => ({
    day,
    title: dayInWords(day),
    parties: views2.filter((view) => dayOf(view) === day).map(cardOf2)
  }));
  var byEvening = (views2) => groupedBy(views2, ({ evening }) => evening).map((group) => {
    const parties = viewsIn(group.day).map((view) => playedOf(view, view.began.getTime()));
    const summary = summarise(parties);
    return {
      ...group,
      id: group.parties[0].id,
      headline: summary.finished ? headlineOf(parties, summary) : null
    };
  });
  function listPanel(title, list, group, offers) {
    const markup = fill("season/history.html", {
      ...offers,
      title,
      groups: group(viewsOf(list.slice(0, shownCount))),
      has_older: list.length > shownCount
    });
    function onTap2(asked2) {
      if (asked2.evening) show(asked2.evening, { panel: "evening" });
      if ("erase" in asked2) askToErase();
      if (!("older" in asked2)) return;
      shownCount += PAGE;
      draw();
    }
    return { key: title, markup, onTap: onTap2 };
  }
  function askToErase() {
    ask({
      title: gettext("Erase the deleted parties for good?"),
      lines: [gettext("This makes room in the browser, and cannot be taken back.")],
      answers: [
        { title: gettext("Erase for good"), act: () => erase2(deletedKept()) },
        { title: gettext("Change nothing"), act: () => {
        } }
      ]
    });
  }
  function winsAndGoats() {
    const rows = /* @__PURE__ */ new Map();
    for (const { names: names2, tally } of viewsOf(liveKept()).filter((view) => view.tally.over)) {
      for (const [side, players] of names2.entries()) {
        for (const name of players) {
          const row = rows.get(nameKey(name)) ?? { name, played: 0, wins: 0, goats: 0 };
          row.played += 1;
          row.wins += Number(tally.winners.includes(side));
          row.goats += Number(tally.goats.includes(side));
          rows.set(nameKey(name), row);
        }
      }
    }
    return [...rows.values()].sort(
      (one, other) => other.wins - one.wins || one.goats - other.goats || one.name.localeCompare(other.name, "uk")
    );
  }
  panels.set(
    "history",
    () => listPanel(gettext("History"), liveKept(), byEvening, {
      offers_table: true,
      offers_deleted: deletedKept().length > 0
    })
  );
  panels.set("wins", () => ({
    key: "wins",
    markup: fill("season/standings.html", { title: gettext("Wins and goats"), rows: winsAndGoats() }),
    onTap: ({ rename }) => rename && askToRename(rename)
  }));

  // scoring/static/js/pocket/corrections.js
  function change(id, edit) {
    const before = viewOfKept(freshKept(id));
    if (!before) return void 0;
    const after = { ...edit(before), changed: Date.now() };
    if (!putIfReadable(after)) return void 0;
    return () => {
      const isAsLeft = stateOf2(freshKept(id)) === stateOf2(after);
      if (isAsLeft) change(id, ({ kept }) => ({ ...before.kept, queue: kept.queue }));
      else toast(gettext("The party has changed since, so that cannot be taken back."));
    };
  }
  var stateOf2 = (kept) => JSON.stringify([kept == null ? void 0 : kept.party, Boolean(kept == null ? void 0 : kept.deleted)]);
  function putIfReadable(kept) {
    try {
      readParty(JSON.parse(JSON.stringify(kept.party)));
    } catch (error2) {
      if (!(error2 instanceof BadFile)) throw error2;
      toast(error2.message);
      return false;
    }
    put2(kept);
    return true;
  }

  // scoring/static/js/pocket/evening-keeper.js
  keeper.newsOf = () => null;
  keeper.eveningOf = ({ evening }) => viewsIn(evening).map((view) => playedOf(view, view.began.getTime()));
  keeper.hasQueue = ({ inPlay, evening }) => inPlay || evening === eveningAt(Date.now());
  keeper.queueOf = ({ id }) => {
    const view = viewOf(id);
    return view && keeper.hasQueue(view) ? queueOfView(view) : NO_QUEUE;
  };
  keeper.changeQueue = ({ id }, queueChange) => {
    const view = viewOfKept(freshKept(id));
    if (view) put2({ ...view.kept, queue: changed(queueOfView(view), queueChange, view.names.flat()) });
  };
  keeper.endParty = ({ id }, how) => change(id, ({ kept, facts, inPlay }) => {
    if (inPlay === (how === "resume")) return kept;
    if (how === "finish") return withFacts(kept, { finished: true });
    if (how === "abandon") return withFacts(kept, { abandoned: true });
    return withFacts(kept, facts.abandoned ? { abandoned: void 0 } : { finished: void 0 });
  });

  // scoring/static/js/outbox/outbox.js
  var realId = (known, id) => known.aliases[id] ?? id;
  var factsOf = (known, id) => known.parties.find((facts) => facts.id === realId(known, id));
  var lastHeardOf = ({ parties }) => parties[parties.length - 1];

  // scoring/static/js/outbox/by-party.js
  var grouped = /* @__PURE__ */ new WeakMap();
  function itemsByParty(ledger) {
    const { items, aliases } = ledger;
    const last = grouped.get(items);
    if ((last == null ? void 0 : last.aliases) === aliases) return last.groups;
    const groups = /* @__PURE__ */ new Map();
    for (const item of items) {
      const id = realId(ledger, item.party);
      const group = groups.get(id);
      if (group) group.push(item);
      else groups.set(id, [item]);
    }
    grouped.set(items, { aliases, groups });
    return groups;
  }
  function rememberedByParty(compute, otherInputs) {
    const remembered = /* @__PURE__ */ new WeakMap();
    return (ledger, partyId) => {
      const id = realId(ledger, partyId);
      const [facts, items] = [factsOf(ledger, id), itemsByParty(ledger).get(id) ?? []];
      const key = items[0] ?? facts;
      if (!key) return compute(ledger, id);
      const inputs2 = [id, facts, items.length, ...items, ...otherInputs(ledger, facts)];
      let last = remembered.get(key);
      if (!(last == null ? void 0 : last.inputs.every((input, index) => input === inputs2[index]))) {
        last = { inputs: inputs2, result: compute(ledger, id) };
        remembered.set(key, last);
      }
      return last.result;
    };
  }

  // scoring/static/js/outbox/edits.js
  var isDenied = (item) => {
    var _a6;
    return ((_a6 = item.refused) == null ? void 0 : _a6.reason) === "refused";
  };
  var unsettled = (items, settle) => settle.mine.filter(({ id }) => !items.some((item) => item.kind === "undo" && item.round === id));

  // scoring/static/js/outbox/unsent-start.js
  function leagueWord(known) {
    var _a6;
    const [party, league] = [lastHeardOf(known), known.league];
    const latest = party && party.at > ((league == null ? void 0 : league.at) ?? 0) ? party : league;
    const timed = (((_a6 = known.evening) == null ? void 0 : _a6.at) ?? 0) > ((league == null ? void 0 : league.at) ?? 0) ? known.evening : league;
    return {
      canScore: (latest == null ? void 0 : latest.canScore) ?? true,
      lostRights: (latest == null ? void 0 : latest.lostRights) ?? "",
      zoneAhead: (latest == null ? void 0 : latest.zoneAhead) ?? phonesZoneAhead(Date.now()),
      ahead: (timed == null ? void 0 : timed.ahead) ?? 0
    };
  }
  function factsOfStart(known, { party, at: at2, rules, seats: seats3, follows, paper = {} }) {
    const { canScore, lostRights, ahead, zoneAhead } = leagueWord(known);
    return {
      id: party,
      seen: "",
      revision: "",
      at: 0,
      rules,
      seats: seats3,
      start: paper.start ?? null,
      result: paper.result ?? null,
      goat: paper.goat ?? null,
      abandoned: false,
      deleted: false,
      settled: false,
      note: "",
      ...paper.day ? onDay(paper.day, zoneAhead) : atMoment(at2 + ahead, zoneAhead),
      rounds: [],
      written: seats3.map(() => 0),
      follows,
      next: null,
      canScore,
      canCorrect: canScore,
      remindsOfOwnerLink: false,
      lostRights
    };
  }
  function atMoment(began, zoneAhead) {
    const onItsClock = new Date(began + zoneAhead - phonesZoneAhead(began));
    return {
      began,
      evening: eveningAt(began, zoneAhead),
      ...dayAndTime(onItsClock, document.documentElement.lang)
    };
  }
  function onDay(evening, zoneAhead) {
    const { day } = dayAndTime(/* @__PURE__ */ new Date(`${evening}T12:00`), document.documentElement.lang);
    return { began: Date.parse(evening) - zoneAhead, evening, day, when: day };
  }

  // scoring/static/js/outbox/view.js
  var viewOf2 = rememberedByParty(newViewOf, (ledger, facts) => {
    if (facts) return [hasSettled(ledger, facts)];
    const { ahead, ...word } = leagueWord(ledger);
    return [Math.round(ahead / 6e4), ...Object.values(word)];
  });
  function newViewOf(ledger, partyId) {
    const id = realId(ledger, partyId);
    const items = itemsByParty(ledger).get(id) ?? [];
    const stored = factsOf(ledger, id);
    const start = items.find((item) => item.kind === "start");
    const given = stored ?? (start && factsOfStart(ledger, start));
    if (!given) return null;
    const sheet = new Sheet(withRightsNow(ledger, given));
    const waiting = items.flatMap((item) => sheet.take(item, items));
    const { facts } = sheet;
    const difference = facts.canScore ? sheet.difference : null;
    const fault = facts.canScore ? waiting.map((item) => faultOf(item, facts)).find(Boolean) : null;
    const rounds = difference ? [...difference.before, ...difference.mine] : sheet.rounds;
    const tally = tallyOf(facts, rounds);
    const isDeleted = facts.deleted || items.some((item) => isCancel(item, id));
    return {
      id,
      facts,
      isOnServer: Boolean(stored),
      evening: facts.evening ?? eveningAt(facts.began ?? facts.at),
      names: namesIn(facts),
      table: sheet.table,
      rounds,
      tally,
      isDeleted,
      inPlay: !isDeleted && isOpen(facts, tally),
      trouble: fault ?? difference
    };
  }
  var hasSettled = (ledger, facts) => Date.now() + leagueWord(ledger).ahead > (facts.correctsUntil ?? Infinity);
  function withRightsNow(ledger, facts) {
    return hasSettled(ledger, facts) ? { ...facts, settled: true, canCorrect: false } : facts;
  }
  function tallyOf(facts, rounds) {
    const played2 = hasOnlyGoat(facts) ? [] : rounds.map((row) => row.played);
    return replay(facts.rules, tableOf(facts.seats), played2, facts);
  }
  function correctedTally({ facts, rounds }, { round, paper }) {
    return tallyOf({ ...facts, ...paper }, visible(round ? withRound(rounds, round) : rounds));
  }
  function withRound(rows, { id, played: played2, precedes }, marks = {}) {
    var _a6;
    const placeOf = (wanted3) => rows.findIndex((row2) => row2.id === wanted3);
    const [place = rows.length] = [id, precedes].map(placeOf).filter((found) => found >= 0);
    const row = played2 ? { ...marks, id, played: played2 } : { id };
    return [...rows.slice(0, place), row, ...rows.slice(place + Number(((_a6 = rows[place]) == null ? void 0 : _a6.id) === id))];
  }
  var hasOnlyGoat = ({ goat: goat2 = null }) => goat2 !== null;
  var asStored = ({ id, played: played2 }) => ({
    id,
    out: played2.out,
    seat: played2.seat,
    hands: handsToJson(played2.hands)
  });
  function setupDiffers(then, now) {
    const players = now.seats.flat();
    return !scoresAs(then.rules, now.rules) || then.seats.flat().some(({ id }, chair) => {
      var _a6;
      return id !== null && id !== (((_a6 = players[chair]) == null ? void 0 : _a6.id) ?? id);
    });
  }
  var isCancel = (item, party) => item.kind === "cancel" && item.party === party && !isDenied(item);
  function faultOf(item, facts) {
    if (item.repeats) return { kind: "repeat", item };
    if (item.under && setupDiffers(item.under, facts)) return { kind: "setup", item };
    const error2 = orBadEntry(() => readChecked(item.fields, tableOf(facts.seats), facts.rules));
    return error2 instanceof BadEntry ? { kind: "invalid", item, error: error2 } : null;
  }
  var Sheet = class {
    /** @param {Facts} facts */
    constructor(facts) {
      this.facts = facts;
      this.table = tableOf(facts.seats);
      this.rows = facts.rounds.map((row) => "hidden" in row ? row : this.storedRow(row));
      this.difference = null;
    }
    /**
     * @param {StoredRound} stored
     * @returns {Row}
     */
    storedRow({ id, out, seat, hands }) {
      const played2 = { out, seat, hands: handsFromJson(hands) };
      return { id, played: played2, fields: this.facts.canCorrect ? fieldsOf(played2, this.facts.rules) : void 0 };
    }
    get rounds() {
      return visible(this.rows);
    }
    /** @param {string | null | undefined} id */
    find(id) {
      return this.rows.find((row) => row.id === id);
    }
    /**
     * Returns the rounds in the item that the server does not have.
     * @param {Item} item
     * @param {Item[]} items
     * @returns {RoundItem[]}
     */
    take(item, items) {
      if (item.kind === "undo" && !isDenied(item)) this.undo(item.round);
      if (item.kind === "correct" && !isDenied(item)) this.correct(item);
      if (item.kind === "end" && !isDenied(item) && (item.how === "resume" || !hasOnlyGoat(this.facts))) {
        this.facts = { ...this.facts, finished: item.how === "finish", abandoned: item.how === "abandon" };
      }
      if (item.kind === "settle" && !this.settle(item)) {
        return unsettled(items, item).flatMap((round) => this.take(round, items));
      }
      if (item.kind !== "round" || this.find(item.id)) return [];
      const row = this.rowOf(item);
      if (row && !item.repeats) this.add(row);
      return [item];
    }
    /**
     * @param {RoundItem} item
     * @returns {OwnRow | null}
     */
    rowOf(item) {
      const { id, fields } = item;
      const played2 = orBadEntry(() => readRound(fields, this.table));
      return played2 instanceof BadEntry ? null : { id, played: played2, isUnsent: true, item, fields };
    }
    /** @param {OwnRow} row */
    add(row) {
      if (this.difference) {
        this.difference.mine.push(row);
        return;
      }
      const { facts, rounds } = this;
      const named = this.find(row.item.after);
      const previous = named && !named.played && named.twinOf ? this.find(named.twinOf) : named;
      const later = visible(this.rows.slice(previous ? this.rows.indexOf(previous) + 1 : 0));
      const theirs = previous || row.item.after === null ? later : [];
      const isInStep = row.item.after === null || Boolean(previous == null ? void 0 : previous.played);
      const inPlay = !facts.deleted && isOpen(facts, tallyOf(facts, rounds));
      if (isInStep && theirs.length && scoreAlike(facts.rules, this.table, theirs[0].played, row.played)) {
        this.rows.push({ id: row.id, twinOf: theirs[0].id });
      } else if (isInStep && !theirs.length && inPlay) {
        this.append(row, previous);
      } else {
        const before = rounds.slice(0, rounds.length - theirs.length);
        this.difference = { kind: "difference", before, theirs, mine: [row], isInStep };
      }
    }
    /**
     * As party/services/undoing.py does, an erased round comes back under its own id.
     * @param {OwnRow} row
     * @param {Row | HiddenRow | undefined} previous
     */
    append(row, previous) {
      const place = this.rows.findIndex(({ id }) => id === row.item.revives);
      const erased2 = this.rows[place];
      const isErased = erased2 && !erased2.played && !erased2.twinOf;
      if (isErased && (!previous || this.rows.indexOf(previous) < place)) {
        this.rows[place] = { id: erased2.id, played: row.played, isUnsent: true, fields: row.fields };
        this.rows.push({ id: row.id, twinOf: erased2.id });
      } else {
        this.rows.push(row);
      }
    }
    /** @param {CorrectItem} item */
    correct({ before, after: { round, paper }, precedes }) {
      const { start, result, goat: goat2 = null } = this.facts;
      const asText = (numbers) => JSON.stringify(
        [numbers.start && !isBlank(numbers.start) && numbers.start, numbers.result, numbers.goat].map(
          (each) => each ?? false
        )
      );
      if (paper && asText(before.paper ?? {}) === asText({ start, result, goat: goat2 }))
        this.facts = { ...this.facts, ...paper };
      if (!round) return;
      const firstCopy = (id2) => {
        var _a6;
        return (
          /** @type {HiddenRow} */
          ((_a6 = this.find(id2)) == null ? void 0 : _a6.twinOf) ?? id2
        );
      };
      const { played: played2 = null, fields } = "hands" in round ? this.storedRow(round) : {};
      const id = firstCopy(round.id) ?? round.id;
      this.rows = withRound(
        this.rows,
        { id, played: played2, precedes: firstCopy(precedes) },
        { fields, isUnsent: true }
      );
    }
    /** @param {string} id */
    undo(id) {
      if (!this.find(id)) this.rows.push({ id });
      this.rows = this.rows.map((row) => row.id === id && row.played ? { id } : row);
      if (!this.difference) return;
      const isKept = (row) => row.id !== id;
      const { before, theirs } = this.difference;
      Object.assign(this.difference, { before: before.filter(isKept), theirs: theirs.filter(isKept) });
    }
    /**
     * False if the sheet is no longer the one that the scorer chose against.
     * @param {SettleItem} item
     */
    settle({ saw, mine, order, twins }) {
      var _a6;
      if (mine.length && mine.every(({ id }) => this.find(id))) return true;
      if (this.difference || JSON.stringify(this.rounds.map(asStored)) !== JSON.stringify(saw)) return false;
      for (const { id } of saw) if (!order.includes(id)) this.undo(id);
      for (const item of mine.filter(({ id }) => !this.find(id))) {
        const played2 = order.includes(item.id) && ((_a6 = this.rowOf(item)) == null ? void 0 : _a6.played);
        const follower = order.slice(order.indexOf(item.id) + 1).map((id) => this.find(id)).find(Boolean);
        const place = played2 && follower ? this.rows.indexOf(follower) : this.rows.length;
        const row = played2 ? { id: item.id, played: played2, isUnsent: true, fields: item.fields } : { id: item.id, twinOf: twins[item.id] };
        this.rows.splice(place, 0, row);
      }
      return true;
    }
  };
  var visible = (rows) => rows.filter((row) => row.played !== void 0);

  // scoring/static/js/party/corrections.js
  var sayDone = (said, takeBack) => takeBack && toast(said, gettext("Take back"), takeBack);
  function correct(id, correction, said) {
    var _a6, _b2;
    const view = keeper.viewOf(id);
    if (!view) return;
    function apply(kept) {
      const whole = kept ? { ...correction, paper: { ...correction.paper, ...kept } } : correction;
      sayDone(said, keeper.correct(id, whole, said));
    }
    const isPlain = ((_a6 = correction.paper) == null ? void 0 : _a6.result) || Number.isInteger((_b2 = correction.paper) == null ? void 0 : _b2.goat) || view.trouble;
    if (isPlain) apply();
    else askIfGoatChanges(view, { names: view.names, tally: correctedTally(view, correction) }, apply);
  }
  function askIfGoatChanges(before, after, apply, showsTotals = false) {
    const [was, now] = [before.tally, after.tally];
    const changesGoat = String(was.goats) !== String(now.goats);
    if (!changesGoat && !(showsTotals && String(was.score.written) !== String(now.score.written))) {
      apply();
      return;
    }
    const asPlayed = outcome(before, was);
    const keep = {
      title: gettext("Apply, but keep the result as played"),
      ...asPlayed,
      act: () => apply({ result: was.score.written })
    };
    const isOvertaken = was.over && isOpen(before.facts, now) && keeper.standingOf(before).next;
    ask({
      title: changesGoat ? titleOf2(was, now) : gettext("Before and after"),
      lines: isOvertaken ? [gettext("The next party has already started")] : [],
      answers: [
        { title: gettext("Apply"), ...outcome(after, now), act: () => apply() },
        ...was.over && was.records && !was.isEarly && !before.facts.result ? [keep] : [],
        { title: gettext("Change nothing"), ...asPlayed, act: () => {
        } }
      ]
    });
  }
  function titleOf2(was, now) {
    if (!now.over) return now.isEarly ? gettext("The records are level: no goat") : gettext("This reopens the party");
    return was.over ? gettext("This changes the goat") : gettext("This ends the party");
  }
  function correctByEntry({ view, after, corrects }, fields) {
    var _a6, _b2;
    const played2 = readRound(fields, view.table);
    const placeOf = (id) => view.rounds.findIndex((row) => row.id === id);
    const number = placeOf((corrects == null ? void 0 : corrects.id) ?? after) + 1;
    const round = { id: (corrects == null ? void 0 : corrects.id) ?? newId(), played: played2, precedes: (_a6 = view.rounds[number]) == null ? void 0 : _a6.id };
    const isUnchanged = JSON.stringify(corrects == null ? void 0 : corrects.fields) === JSON.stringify(fields) && !((_b2 = corrects == null ? void 0 : corrects.item) == null ? void 0 : _b2.refused);
    if (!corrects) correct(view.id, { round }, format(gettext("Round %d inserted."), number + 1));
    else if (!isUnchanged) correct(view.id, { round }, format(gettext("Round %d corrected."), number));
  }
  BUTTON_HANDLERS.erase = ({ id, rounds }, row) => row && correct(
    id,
    { round: { id: row.id, played: null } },
    format(gettext("Round %d deleted."), rounds.indexOf(row) + 1)
  );
  BUTTON_HANDLERS.insert = (view, row) => {
    var _a6;
    if (!(row == null ? void 0 : row.fields)) return;
    const after = ((_a6 = view.rounds[view.rounds.indexOf(row) - 1]) == null ? void 0 : _a6.id) ?? null;
    begin({ view, after, isInsertion: true }, { ending: row.fields.ending });
  };

  // scoring/static/js/pocket/installing.js
  var standalone = "standalone" in navigator ? navigator.standalone : void 0;
  var browser = {
    isSafariTab: standalone === false,
    isAppleApp: standalone === true,
    opensOffline: false,
    /** It has promised not to erase the parties to make room. */
    isPersistent: false,
    /** @type {(Event & {prompt?: () => void}) | null} */
    installer: null
  };
  var hasAsked = false;
  function learn(news) {
    Object.assign(browser, news);
    draw();
  }
  function askToKeepStorage() {
    var _a6, _b2;
    if (!hasAsked) (_b2 = (_a6 = navigator.storage) == null ? void 0 : _a6.persist) == null ? void 0 : _b2.call(_a6).then((isPersistent) => learn({ isPersistent }));
    hasAsked = true;
  }
  function install() {
    var _a6, _b2;
    (_b2 = (_a6 = browser.installer) == null ? void 0 : _a6.prompt) == null ? void 0 : _b2.call(_a6);
    learn({ installer: null });
  }
  var _a4, _b;
  (_b = (_a4 = navigator.storage) == null ? void 0 : _a4.persisted) == null ? void 0 : _b.call(_a4).then((isPersistent) => learn({ isPersistent }));
  var _a5;
  (_a5 = navigator.serviceWorker) == null ? void 0 : _a5.ready.then(() => learn({ opensOffline: true }));
  addEventListener("beforeinstallprompt", (installer) => {
    installer.preventDefault();
    learn({ installer });
  });
  addEventListener("appinstalled", () => {
    hasAsked = false;
    askToKeepStorage();
  });

  // scoring/static/js/pocket/keeper.js
  var PARTIES_FOR_NAMES = 100;
  var MOST_RECENT = 30;
  var SECOND_MS = 1e3;
  keeper.viewOf = viewOf;
  keeper.fetch = async (id) => Boolean(viewOf(id));
  keeper.hold = () => {
  };
  keeper.leaveBy = () => show("");
  keeper.cancelParty = ({ id }) => {
    const kept = freshKept(id);
    const cancelled = viewOfKept(kept);
    const previous = cancelled && viewOfKept(freshKept(cancelled.kept.party.follows));
    if ((cancelled == null ? void 0 : cancelled.kept.queue) && previous) {
      const [wereSeated, seated] = [previous.names.flat(), cancelled.names.flat()];
      put2({
        ...previous.kept,
        queue: handedBack(queueOfView(previous), wereSeated, seated, queueOfView(cancelled))
      });
    }
    if (kept && (kept.party.start || kept.roundIds.length || (cancelled == null ? void 0 : cancelled.tally.over)))
      put2({ ...kept, deleted: true });
    else if (kept) erase2([kept]);
  };
  keeper.seated = () => viewsOf(liveKept().slice(0, PARTIES_FOR_NAMES)).flatMap((view) => [...view.names.flat(), ...queueOfView(view).waiting]).map((name) => ({ id: null, name }));
  keeper.recent = () => viewsOf(liveKept().slice(0, MOST_RECENT));
  keeper.lastPlayed = ({ id }) => {
    var _a6;
    return ((_a6 = viewOf(id)) == null ? void 0 : _a6.kept.changed) ?? 0;
  };
  keeper.usualRules = () => {
    var _a6;
    return ((_a6 = keeper.recent()[0]) == null ? void 0 : _a6.facts.rules) ?? opening.rules;
  };
  keeper.today = () => localDay(Date.now());
  keeper.tonight = () => eveningAt(Date.now());
  keeper.canScore = () => true;
  keeper.remark = () => null;
  keeper.standingOf = ({ id, facts }) => {
    var _a6;
    return {
      next: nextOf(id),
      reopened: ((_a6 = viewOf(facts.follows)) == null ? void 0 : _a6.inPlay) && facts.follows
    };
  };
  keeper.startParty = (after, setup) => {
    forgetCached();
    const next = viewOf(after && nextOf(after));
    const asText = (each) => JSON.stringify([namesIn(each), each.rules]);
    if ((next == null ? void 0 : next.inPlay) && asText(next.facts) === asText(setup)) return next.id;
    const named = viewOf(after);
    const started = new Date(Math.max(Date.now(), named ? named.began.getTime() + SECOND_MS : 0));
    const [evening, players] = [eveningAt(started.getTime()), namesIn(setup).flat()];
    const goesOn = (named == null ? void 0 : named.evening) === evening;
    const { day, ...paper } = setup.paper ?? {};
    const isPlayedHere = !setup.paper || paper.start;
    const previous = goesOn ? next ? void 0 : named : isPlayedHere && lastAtTableOf(players, evening) || void 0;
    const party = {
      id: newId(),
      started: day ?? storedTime(started),
      follows: previous == null ? void 0 : previous.id,
      rules: setup.rules,
      sides: namesIn(setup),
      rounds: []
    };
    const queue = (previous == null ? void 0 : previous.kept.queue) && passedOn(queueOfView(previous), previous.names.flat(), players);
    if (!putIfReadable(withFacts({ party, roundIds: [], changed: Date.now(), queue }, paper))) return null;
    askToKeepStorage();
    return party.id;
  };
  function lastAtTableOf(players, evening) {
    const atTable = (view) => [...view.names.flat(), ...queueOfView(view).waiting];
    return viewsIn(evening).filter((view) => view.isTimed && !view.inPlay && !nextOf(view.id)).filter((view) => isSameTable(players.map(nameKey), atTable(view).map(nameKey))).pop();
  }
  function withRound2({ kept, names: names2 }, { id, played: played2, precedes }) {
    const [rounds, roundIds] = [[...kept.party.rounds ?? []], [...kept.roundIds]];
    const [place = rounds.length] = [id, precedes ?? ""].map((each) => roundIds.indexOf(each)).filter((found) => found >= 0);
    const replaced = Number(roundIds[place] === id);
    const stored = played2 ? [storedRound(played2, names2, replaced ? rounds[place] : void 0)] : [];
    rounds.splice(place, replaced, ...stored);
    roundIds.splice(place, replaced, ...stored.map(() => id));
    return { ...withFacts(kept, { rounds }), roundIds };
  }
  keeper.correct = (id, { round, paper = {} }) => change(id, (view) => {
    const facts = Object.entries(paper).map(([key, value]) => [key, value ?? void 0]);
    return withFacts(round ? withRound2(view, round) : view.kept, Object.fromEntries(facts));
  });
  keeper.eraseRound = ({ id }, row) => change(id, (view) => withRound2(view, { id: row.id, played: null }));
  keeper.saveRound = (task, fields) => {
    const view = viewOfKept(freshKept(task.view.id));
    if (!view) return;
    const played2 = readRound(fields, view.table);
    const { roundIds } = view.kept;
    const there = view.rounds[task.after ? roundIds.indexOf(task.after) + 1 || roundIds.length : 0];
    const isFromAnotherTab = there && !task.corrects && !task.view.rounds.some(({ id }) => id === there.id);
    if (!view.tally.records) {
      toast(gettext("This party is over, so the round was not added."));
    } else if (isFromAnotherTab && scoreAlike(view.facts.rules, view.table, there.played, played2)) {
      toast(gettext("That round had been entered already."));
    } else if (!task.corrects && view.rounds.length >= MOST_ROUNDS) {
      toast(tooManyRounds());
    } else if (task.corrects || task.isInsertion) {
      correctByEntry(task, fields);
    } else {
      change(view.id, (now) => withRound2(now, { id: newRoundId(), played: played2 }));
      if (there) toast(gettext("Another tab has entered a round too. Both are on the sheet."));
    }
  };

  // scoring/static/js/pocket/season-keeper.js
  keeper.season = () => ({
    lines: viewsOf(liveKept()).map((view) => ({
      ...playedOf(view, view.began.getTime()),
      date: localDay(view.began.getTime())
    })),
    seasons: [],
    today: localDay(Date.now()),
    placesBy: "wins",
    leastParties: null,
    more: { standings: [], history: [] }
  });

  // scoring/static/js/pocket/copies/saving.js
  var DOWNLOAD_MS = 6e4;
  function lastCopy() {
    const { saved = 0 } = noteOf("reminders");
    return saved > Date.now() ? 0 : saved;
  }
  function uncopied() {
    const saved = lastCopy();
    return liveKept().filter(({ changed: changed2 = 0 }) => changed2 > saved);
  }
  function isZone(timeZone = "") {
    try {
      return /^[A-Z]/.test(timeZone) && Boolean(new Intl.DateTimeFormat("en", { timeZone }));
    } catch {
      return false;
    }
  }
  function leagueFile() {
    var _a6;
    const views2 = viewsOf(liveKept());
    const ids = new Set(views2.map(({ id }) => id));
    const passedOn2 = withTournaments(
      noteOf("league").top ?? {},
      ["parties"],
      (id) => ids.has(id) ? id : void 0
    );
    const zones = [passedOn2.time_zone, Intl.DateTimeFormat().resolvedOptions().timeZone];
    const top = {
      format: FORMAT,
      version: FILE_VERSION,
      rules: (_a6 = views2[0]) == null ? void 0 : _a6.facts.rules,
      ...passedOn2,
      time_zone: zones.find(isZone)
    };
    const parties = views2.reverse().map(({ kept }) => JSON.stringify(kept.party));
    return `${JSON.stringify(top).slice(0, -1)},"parties":[
${parties.join(",\n")}
]}
`;
  }
  var fileName = () => `kozel-${storedTime(/* @__PURE__ */ new Date()).slice(0, 16).replace(/[T:]/g, "-")}`;
  function download() {
    const href = URL.createObjectURL(new Blob([leagueFile()], { type: "application/json" }));
    const link = Object.assign(document.createElement("a"), { href, download: `${fileName()}.json` });
    note("reminders", { download: { at: Date.now(), name: link.download } });
    link.click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  }
  var doubtedDownload = () => noteOf("reminders").download;
  function answerForDownload(isSaved) {
    const doubted = doubtedDownload();
    note("reminders", { download: void 0, ...isSaved && doubted && { saved: doubted.at } });
  }
  var asShared = (text) => ({ files: [new File([text], `${fileName()}.txt`, { type: "text/plain" })] });
  var canShare = () => {
    var _a6;
    return Boolean((_a6 = navigator.canShare) == null ? void 0 : _a6.call(navigator, asShared("{}")));
  };
  async function share() {
    const saved = Date.now();
    try {
      await navigator.share(asShared(leagueFile()));
    } catch (error2) {
      return error2 instanceof Error && error2.name === "AbortError";
    }
    note("reminders", { saved, download: void 0 });
    return true;
  }

  // scoring/static/js/pocket/screens/advice.js
  var WEEK_MS = 7 * 24 * 3600 * 1e3;
  var PARTIES_WORTH_A_COPY = 5;
  var isForbidden = storesNothing();
  function advice() {
    var _a6;
    if (isForbidden) {
      return {
        text: gettext("This browser stores nothing: the parties last only while this page is open."),
        is_urgent: true
      };
    }
    if (!isAllStored()) {
      return {
        text: gettext("The browser\u2019s storage is full: the latest changes last only while this page is open."),
        is_urgent: true
      };
    }
    const isAtRisk = browser.isSafariTab && uncopied().length > 0;
    const offer2 = {
      text: gettext("Safari erases the parties after a week with no visit. Finished playing? Save a copy.")
    };
    if (shownPanel() === "evening" && isAtRisk) return offer2;
    if (shownPanel() || ((_a6 = shownView()) == null ? void 0 : _a6.inPlay)) return null;
    const putOff = noteOf("reminders");
    const weekly = reminders().find(({ topic }) => !(Math.abs(Date.now() - putOff[topic]) < WEEK_MS));
    const isDue = isAtRisk && !holdsTonight(putOff.evening) && !holdsTonight(putOff.safari);
    return weekly ?? (isDue ? { ...offer2, topic: "evening" } : null);
  }
  var holdsTonight = (putOff = 0) => eveningAt(putOff) === eveningAt(Date.now()) && uncopied().every(({ changed: changed2 = 0 }) => changed2 <= putOff);
  function reminders() {
    const hasParties = allKept().length > 0;
    const waiting = uncopied();
    const isOverdue = waiting.some(({ changed: changed2 = 0 }) => Date.now() - changed2 > WEEK_MS);
    const safari = [
      gettext(
        "Safari erases the parties after a week with no visit. To keep them, tap Share and \u201CAdd to Home Screen\u201D."
      ),
      hasParties ? gettext("The app starts empty there, so save a copy first and open it in the app.") : ""
    ];
    return [
      { topic: hasParties ? "safari" : "emptySafari", isDue: browser.isSafariTab, text: safari.join(" ") },
      {
        topic: "emptyApp",
        isDue: browser.isAppleApp && !hasParties,
        text: gettext("Played in Safari before? Save a copy there, and open it here.")
      },
      {
        topic: "copy",
        isDue: !browser.isSafariTab && (isOverdue || waiting.length >= PARTIES_WORTH_A_COPY),
        text: format(
          gettext("Parties that only this phone has: %d. A copy keeps them if it is lost."),
          waiting.length
        )
      }
    ].filter(({ isDue }) => isDue);
  }
  onDraw(() => {
    const offersCopy = shownPanel() !== "copies";
    const context = { ...advice(), offers_saving: offersCopy && allKept().length, offers_opening: offersCopy };
    byId("advice").classList.toggle("silent", !context.text);
    morphInside(byId("advice"), fill("pocket/_advice.html", context));
  });
  byId("advice").addEventListener("click", (event) => {
    var _a6;
    const topic = (_a6 = controlOf(event)) == null ? void 0 : _a6.dataset.later;
    if (!topic) return;
    note("reminders", { [topic]: Date.now() });
    draw();
  });

  // scoring/static/js/pocket/screens/deleted.js
  var PAGE2 = 30;
  var shownCount2 = PAGE2;
  function stateOf3({ isDeleted, inPlay, tally }) {
    if (isDeleted) return gettext("Deleted");
    if (inPlay) return gettext("In play");
    return tally.over ? "" : gettext("Abandoned");
  }
  var cardOf3 = (view) => ({
    id: view.id,
    address: addressOf(view.id),
    state: stateOf3(view),
    round: `${format(gettext("Round %d"), view.rounds.length + 1)} \xB7 ${rulesName(view.facts.rules)}`,
    sides: view.names.map((names2, side) => ({
      names: names2,
      label: sideLabel(names2),
      record: recordText(view.tally.records, side),
      goat: view.tally.goats.includes(side),
      won: view.tally.winners.includes(side)
    }))
  });
  var groupedBy2 = (views2, dayOf) => [...new Set(views2.map(dayOf))].sort().reverse().map((day) => ({
    day,
    title: dayInWords(day),
    parties: views2.filter((view) => dayOf(view) === day).map(cardOf3)
  }));
  var byDay = (views2) => groupedBy2(views2, ({ began }) => localDay(began.getTime()));
  function listPanel2(title, list, group, offers) {
    const markup = fill("pocket/deleted.html", {
      ...offers,
      title,
      groups: group(viewsOf(list.slice(0, shownCount2))),
      has_older: list.length > shownCount2
    });
    function onTap2(asked2) {
      if (asked2.evening) show(asked2.evening, { panel: "evening" });
      if ("erase" in asked2) askToErase2();
      if (!("older" in asked2)) return;
      shownCount2 += PAGE2;
      draw();
    }
    return { key: title, markup, onTap: onTap2 };
  }
  function askToErase2() {
    ask({
      title: gettext("Erase the deleted parties for good?"),
      lines: [gettext("This makes room in the browser, and cannot be taken back.")],
      answers: [
        { title: gettext("Erase for good"), act: () => erase2(deletedKept()) },
        { title: gettext("Change nothing"), act: () => {
        } }
      ]
    });
  }
  panels.set("deleted", () => listPanel2(gettext("Deleted parties"), deletedKept(), byDay, { offers_erasing: true }));

  // scoring/static/js/pocket/copies/versions.js
  var MOST_LINES = 4;
  function linesOf(view, names2) {
    var _a6;
    const { facts, table, rounds, kept } = view;
    const { start, rules, goat: goat2 = null } = facts;
    const fromPaper = start && `${start.written.join(" : ")} (${start.remembered.join(" : ")}) +${start.carried}`;
    const card = rulesCard(rules, table).map(([heading, sentences]) => [heading, sentences.join(" ")]);
    return new Map([
      [gettext("Party"), kept.deleted || facts.abandoned ? stateOf3(view) : ""],
      [gettext("Players"), titleOf(facts)],
      [gettext("Date"), facts.when],
      [gettext("From paper"), fromPaper ?? ""],
      [gettext("Fixed result"), ((_a6 = facts.result) == null ? void 0 : _a6.join(" : ")) ?? ""],
      [gettext("Finished early"), facts.finished ? gettext("yes") : ""],
      [gettext("Goat with no records"), goat2 === null ? "" : sideLabel(names2[goat2])],
      [gettext("Note"), facts.note],
      [gettext("Other agreements"), rules.agreed],
      ...card,
      ...rounds.map(
        ({ played: played2 }, index) => (
          /** @type {const} */
          [format(gettext("Round %d"), index + 1), describeRound(played2, names2)]
        )
      )
    ]);
  }
  function unlikeLines(here, inFile) {
    if (!here.isDeleted && JSON.stringify(here.kept.party) === JSON.stringify(inFile.kept.party)) return [];
    const isSameTable2 = JSON.stringify(here.table) === JSON.stringify(inFile.table);
    const [ours, files] = [linesOf(here, here.names), linesOf(inFile, isSameTable2 ? here.names : inFile.names)];
    return [.../* @__PURE__ */ new Set([...ours.keys(), ...files.keys()])].map((subject) => ({ subject, here: ours.get(subject), inFile: files.get(subject) })).filter((line) => line.here !== line.inFile);
  }
  var isLossy = (lines) => lines.some(({ here, subject }) => here && subject !== gettext("Party"));
  function takeTheFiles({ id, inFile }) {
    change(id, (here) => {
      const { party, origin } = here.kept;
      if (isLossy(unlikeLines(here, inFile)))
        put2({ ...withFacts(here.kept, { id: newId(), follows: void 0 }), origin: "", deleted: true });
      return { ...withFacts(inFile.kept, { id, follows: party.follows }), origin };
    });
  }
  var inColumn = (subject, text) => `${subject.replace(/ /g, "\xA0")}
${(text == null ? void 0 : text.replace(/ · |; /g, "\n")) || "\u2014"}`;
  function explain(lines, extraRounds) {
    if (lines.length === extraRounds) return [gettext("The file has the same rounds, and more after them.")];
    return [
      ...lines.length === -extraRounds ? [gettext("The file is older: it lacks the latest rounds.")] : [],
      ...lines.length > MOST_LINES ? [format(gettext("Differences: %d. Here are the first."), lines.length)] : []
    ];
  }
  function askOfVersions(waiting, onTaken) {
    const here = waiting.length && viewOf(waiting[0].id);
    if (!here) return;
    const { inFile } = waiting[0];
    const lines = unlikeLines(here, inFile);
    const decide = (count, isTaken) => () => {
      for (const versions of waiting.splice(0, count)) if (isTaken) takeTheFiles(versions);
      onTaken(isTaken ? count : 0);
      askOfVersions(waiting, onTaken);
    };
    const all = waiting.length;
    const forAll = [
      { title: format(gettext("Keep this phone\u2019s in all %d"), all), act: decide(all, false) },
      { title: format(gettext("Take the file\u2019s in all %d"), all), act: decide(all, true) }
    ];
    ask({
      title: gettext("Which version is right?"),
      lines: [
        `${titleOf(here.facts)} \xB7 ${here.facts.when}`,
        ...explain(lines, inFile.rounds.length - here.rounds.length)
      ],
      heads: { theirs: gettext("This phone"), mine: gettext("In the file") },
      lineUp: lines.slice(0, MOST_LINES).map((line) => ({
        theirs: inColumn(line.subject, line.here),
        mine: inColumn(line.subject, line.inFile),
        is_equal: false
      })),
      answers: [
        { title: gettext("Keep this phone\u2019s"), ...outcome(here, here.tally), act: decide(1, false) },
        {
          title: gettext("Take the file\u2019s"),
          ...outcome(inFile, inFile.tally),
          effects: isLossy(lines) ? [gettext("This phone\u2019s goes to the deleted parties.")] : [],
          act: decide(1, true)
        },
        ...all > 1 ? forAll : []
      ]
    });
  }

  // scoring/static/js/pocket/copies/adding.js
  function likenessOf({ began, isTimed, kept, names: names2, tally }) {
    const fateOf = (side) => {
      var _a6;
      return ((_a6 = tally.records) == null ? void 0 : _a6[side]) ?? side === kept.party.goat;
    };
    const sides = names2.map((players, side) => `${players.map(nameKey).sort()}=${fateOf(side)}`);
    return [isTimed ? began.getTime() : kept.party.started, ...sides.sort()].join(" ");
  }
  function arriving(party, changed2) {
    const id = uuidIn(party.id);
    const view = readView({
      party: { ...party, id: id ?? newId() },
      roundIds: (party.rounds ?? []).map(newRoundId),
      changed: changed2
    });
    if (!id) view.kept.origin = likenessOf(view);
    return view;
  }
  function matchesFor(inFile) {
    var _a6;
    const held = new Set(heldIds());
    const matches = new Map(inFile.filter(({ id }) => held.has(id)).map(({ id }) => [id, id]));
    const spare = /* @__PURE__ */ new Map();
    for (const view of viewsOf(allKept()).filter(({ id }) => !matches.has(id))) {
      const likeness = view.kept.origin ?? likenessOf(view);
      spare.set(likeness, [...spare.get(likeness) ?? [], view.id]);
    }
    for (const view of inFile.filter(({ id }) => !matches.has(id))) {
      const alike = (_a6 = spare.get(likenessOf(view))) == null ? void 0 : _a6.shift();
      if (alike) matches.set(view.id, alike);
    }
    return matches;
  }
  function addMissing({ parties, format: _format, version: _version, ...top }, isPasted) {
    const inFile = parties.map((party) => arriving(party, isPasted ? Date.now() : void 0));
    const matches = matchesFor(inFile);
    const missing = inFile.filter(({ id }) => !matches.has(id)).map(({ kept }) => {
      const follows = uuidIn(kept.party.follows);
      return follows ? withFacts(kept, { follows: matches.get(follows) ?? follows }) : kept;
    });
    if (!addAll(missing)) throw new BadFile(gettext("The browser has no room for these parties. A server has."));
    const passedOn2 = withTournaments(
      top,
      ["parties"],
      (id) => matches.get(uuidIn(id) ?? "") ?? uuidIn(id) ?? id
    );
    note("league", { top: { ...noteOf("league").top, ...passedOn2 } });
    const here = new Map(viewsOf(allKept()).map((view) => [view.id, view]));
    const others = inFile.flatMap((view) => {
      const known = here.get(matches.get(view.id) ?? "");
      return known && unlikeLines(known, view).length ? { id: known.id, inFile: view } : [];
    });
    return { added: missing.length, same: matches.size - others.length, others: others.reverse() };
  }

  // scoring/static/js/pocket/copies/file-text.js
  var MOST_MEGABYTES = 20;
  var SAMPLE = 1024;
  async function jsonIn(file) {
    if (file.size > MOST_MEGABYTES * 1024 * 1024) {
      throw new BadFile(format(gettext("The file is too large: the most is %d MB."), MOST_MEGABYTES));
    }
    const buffer = await new Response(file).arrayBuffer().catch(() => {
      throw new BadFile(gettext("The phone could not read the file. Download it, and choose it again."));
    });
    const bytes = new Uint8Array(buffer);
    const head = String.fromCharCode(...bytes.slice(0, SAMPLE));
    if (/^(\xff\xd8\xff|\x89PNG|GIF8|RIFF|[\s\S]{4}ftyp|%PDF)/.test(head)) {
      throw new BadFile(gettext("This is a picture or a PDF, not a league file (.json)."));
    }
    const text = decoded(bytes, head).trim();
    if (!text) throw new BadFile(gettext("The file is empty."));
    if (!/^[{[]|kozel-league/.test(text)) {
      throw new BadFile(gettext("This is not a league file (.json). Tables and backups open only on a server."));
    }
    try {
      return JSON.parse(text);
    } catch {
      throw new BadFile(gettext("The file is damaged or cut short. Save the copy again."));
    }
  }
  function decoded(bytes, head) {
    if (head.startsWith("\xFF\xFE") || head.startsWith("{\0")) return new TextDecoder("utf-16le").decode(bytes);
    if (head.startsWith("\xFE\xFF") || head.startsWith("\0{")) return new TextDecoder("utf-16be").decode(bytes);
    const text = new TextDecoder().decode(bytes);
    const broken = text.split("\uFFFD").length - 1;
    if (!broken || new TextEncoder().encode(text).length === bytes.length) return text;
    const isUtf8 = text.replace(/[ -~\s\ufffd]/g, "").length >= broken;
    if (isUtf8 && text.includes("kozel-league")) {
      throw new BadFile(gettext("The file\u2019s text is damaged or mixes encodings. Save it again as UTF-8."));
    }
    return new TextDecoder("windows-1251").decode(bytes);
  }

  // scoring/static/js/pocket/screens/copies.js
  var MOST_FAULTS_SHOWN = 5;
  var report = {};
  var differing = [];
  function tell2(lines, isBad = false) {
    report = { lines, is_bad: isBad };
    draw();
    scrollTo(0, 0);
  }
  function countTaken(count) {
    report.taken = (report.taken ?? 0) + count;
    draw();
  }
  function refusePasted() {
    throw new BadFile(gettext("The text is cut short, or is not a copy. Copy all of it again."));
  }
  async function open2(file, isPasted = false) {
    differing = [];
    tell2([gettext("Reading the file\u2026")]);
    try {
      const json = await (isPasted ? jsonIn(file).catch(refusePasted) : jsonIn(file));
      const { added, same, others } = addMissing(readLeagueFile(json), isPasted);
      differing = others;
      tell2([format(gettext("Parties added: %d."), added), ...same ? [format(gettext("Already here: %d."), same)] : []]);
      askToKeepStorage();
      askOfVersions(differing, countTaken);
    } catch (error2) {
      if (!(error2 instanceof BadFile)) throw error2;
      const faults = error2.message.split("\n");
      const more = faults.length > MOST_FAULTS_SHOWN ? ["\u2026"] : [];
      tell2([gettext("Nothing was added."), ...faults.slice(0, MOST_FAULTS_SHOWN), ...more], true);
    }
  }
  function hearOfDownload(isSaved) {
    answerForDownload(isSaved);
    report = { is_not_saved: !isSaved };
    draw();
  }
  async function send() {
    const before = lastCopy();
    const hasFailed = !await share();
    if (lastCopy() !== before) tell2([]);
    else if (hasFailed && report.is_not_saved) toast(gettext("The copy was not sent."));
    else if (hasFailed) tell2([gettext("The copy was not sent. Try saving it instead.")], true);
  }
  function openPasted() {
    const { value } = (
      /** @type {HTMLTextAreaElement} */
      byId("pasted")
    );
    if (!value.trim()) return toast(gettext("Paste the copied text into the field first."));
    show(shownId(), { panel: "copies", inPlace: true });
    return open2(new File([value], ""), true);
  }
  async function onTap(asked2) {
    if ("download" in asked2) {
      download();
      tell2([]);
    }
    if ("saved" in asked2) hearOfDownload(asked2.saved === "yes");
    if ("share" in asked2) await send();
    if ("compare" in asked2) askOfVersions(differing, countTaken);
  }
  document.addEventListener(
    "click",
    (event) => {
      var _a6;
      return ((_a6 = controlOf(event)) == null ? void 0 : _a6.hasAttribute("data-open")) && byId("copy").click();
    }
  );
  byId("copy").addEventListener("change", ({ target }) => {
    var _a6;
    const input = (
      /** @type {HTMLInputElement} */
      target
    );
    const file = (_a6 = input.files) == null ? void 0 : _a6[0];
    if (file) open2(file).then(() => Object.assign(input, { value: "" }));
  });
  panels.set("copies", () => {
    const [copied, doubted] = [lastCopy(), doubtedDownload()];
    const markup = fill("pocket/copies.html", {
      ...report,
      title: gettext("Copies"),
      look_for: doubted && format(gettext("Look for %s among the downloads."), doubted.name),
      text: report.is_not_saved && leagueFile(),
      differing: differing.length,
      has_parties: liveKept().length,
      uncopied: uncopied().length,
      copied: copied && dayAndTime(new Date(copied), document.documentElement.lang).when,
      unreadable: heldIds().length - viewsOf(allKept()).length,
      can_share: canShare(),
      can_install: browser.installer,
      may_be_erased: !(browser.isPersistent || browser.isAppleApp)
    });
    return { key: "copies", layout: `${doubted == null ? void 0 : doubted.at} ${report.is_not_saved}`, markup, onTap };
  });
  panels.set("paste", () => ({
    key: "paste",
    markup: fill("pocket/paste.html", { title: gettext("Paste a copy") }),
    onTap: (asked2) => "pasted" in asked2 && openPasted()
  }));
  addEventListener("popstate", () => {
    if (!differing.length) report = {};
  });

  // scoring/static/js/party/panels/from-paper.js
  var canBeGoatAlone = ({ names: names2, rounds }) => names2.length === 2 && !rounds.length;
  BUTTON_HANDLERS.fromPaper = (view) => {
    const { id, facts, names: names2, tally } = view;
    const onlyGoat = {
      title: gettext("Only the goat is known"),
      act: () => BUTTON_HANDLERS.nameGoat(view, void 0)
    };
    show(id, { inPlace: true });
    askForStart(
      { rules: facts.rules, names: names2 },
      tally.start,
      (start) => correct(id, { paper: { start: isBlank(start) ? null : start, goat: null } }, gettext("Saved.")),
      canBeGoatAlone(view) ? [onlyGoat] : []
    );
  };
  BUTTON_HANDLERS.enterRecords = ({ id, facts: { rules, result }, names: names2, rounds }) => {
    const title = result ? gettext("Correct the result") : gettext("Enter the records");
    const unfix = {
      title: gettext("Count the result from the rounds"),
      act: () => correct(id, { paper: { result: null } }, gettext("Saved."))
    };
    show(id, { inPlace: true });
    askForResult(
      { rules, names: names2 },
      { title, result },
      (typed) => correct(id, { paper: { result: typed, goat: null } }, gettext("Saved.")),
      result && rounds.length ? [unfix] : []
    );
  };
  BUTTON_HANDLERS.nameGoat = ({ id, names: names2 }) => {
    show(id, { inPlace: true });
    askForGoat(names2, (goat2) => {
      const now = keeper.viewOf(id);
      if (now && canBeGoatAlone(now)) correct(id, { paper: { goat: goat2, start: null, result: null } }, gettext("Saved."));
      else toast(gettext("The party has changed meanwhile, so this was not done."));
    });
  };

  // scoring/static/js/party/panels/menu.js
  var menuPanel = (stencil) => () => {
    const view = shownView();
    if (!view) return null;
    const { id, facts, inPlay, isDeleted, rounds, names: names2, tally } = view;
    const { next, fixture } = keeper.standingOf(view);
    const markup = fill(stencil, {
      title: gettext("Party menu"),
      // Whoever needs it cannot read the page’s language.
      language_link: "\u041C\u043E\u0432\u0430 \xB7 Language",
      league_path: opening.league,
      here: addressOf(id),
      can_score: facts.canScore,
      can_correct: facts.canCorrect,
      in_play: inPlay,
      deleted: isDeleted,
      has_queue_item: facts.canScore && !fixture && keeper.hasQueue(view) && (inPlay || !next),
      has_no_records: !tally.records,
      is_fixed: facts.result,
      has_two_sides: names2.length === 2,
      has_rounds: rounds.length > 0
    });
    return { key: "menu", markup };
  };

  // scoring/static/js/pocket/screens/setup.js
  function submit(setup) {
    const view = viewOf(shownId());
    if (!view) return;
    const { facts, rounds, table, tally } = view;
    const isBegun = rounds.length || facts.start || facts.result || !tally.records;
    if (isBegun && JSON.stringify(tableOf(setup.seats)) !== JSON.stringify(table)) {
      showErrors({ name1: gettext("This party has a score, so its numbers of players and sides must stay.") });
      return;
    }
    show(view.id, { inPlace: true });
    askForPartners(view, setup);
  }
  function askForPartners({ id, rounds, table, names: names2 }, setup) {
    const lacking = rounds.filter(({ played: { out, hands } }) => out !== null && !hands[out].length);
    const completed = /* @__PURE__ */ new Map();
    const save2 = (kept = {}) => sayDone(
      gettext("Saved."),
      change(id, (view) => withFacts(withSetup(view, setup, completed), kept))
    );
    function apply() {
      const view = viewOf(id);
      if (view) askIfGoatChanges(view, readView(withSetup(view, setup, completed)), save2, true);
    }
    if (!lacking.length || !countsPartner(table, setup.rules)) {
      apply();
      return;
    }
    const seats3 = lacking.map((row) => {
      const number = rounds.indexOf(row) + 1;
      return {
        row,
        number,
        name: "",
        is_number: true,
        label: `${format(gettext("Round %d"), number)} \xB7 ${briefly(row.played, names2)}`
      };
    });
    const isComplete = () => seats3.every(({ row, number }) => {
      const input = (
        /** @type {HTMLInputElement} */
        byId(`seat-${number}`)
      );
      const fields = { ...fieldsOf(row.played, setup.rules), partner: input.value };
      const played2 = orBadEntry(() => readChecked(fields, table, setup.rules));
      if (!(played2 instanceof BadEntry)) return completed.set(row.id, played2);
      toast(`${format(gettext("Round %d"), number)}: ${played2.message}`);
      input.focus();
      return false;
    });
    const lines = [
      gettext("These rules count the tiles left with the winner\u2019s partner. Enter their pips for these rounds."),
      gettext("If nobody remembers, agree on a number.")
    ];
    const answers = [{ title: gettext("See the new totals"), act: apply }];
    ask({ title: gettext("What did the partner hold?"), lines, seats: seats3, answers }, isComplete);
  }
  function withSetup({ kept, rounds }, setup, completed) {
    const sides = namesIn(setup);
    return withFacts(kept, {
      sides,
      rules: setup.rules,
      rounds: rounds.map(
        ({ id, played: played2 }, index) => storedRound(completed.get(id) ?? played2, sides, kept.party.rounds[index])
      )
    });
  }
  panels.set("setup", () => {
    const view = viewOf(shownId());
    if (!view) return null;
    const { facts, table, names: names2 } = view;
    const use2 = {
      rules: facts.rules,
      inPairs: table.pairs,
      names: names2.flat(),
      asTyped: true,
      title: gettext("Names and rules"),
      button: gettext("Save"),
      onSubmit: submit
    };
    return formPanel(`setup ${view.id}`, () => use2);
  });

  // scoring/static/js/pocket/screens/menu.js
  function setDeleted(id, deleted) {
    show(id, { inPlace: true });
    const takeBack = change(id, ({ kept }) => ({ ...kept, deleted }));
    sayDone(deleted ? gettext("Party deleted.") : gettext("Party restored."), takeBack);
  }
  BUTTON_HANDLERS.delete = ({ id }) => setDeleted(id, true);
  BUTTON_HANDLERS.restore = ({ id }) => setDeleted(id, false);
  panels.set("menu", menuPanel("pocket/menu.html"));

  // scoring/static/js/pocket/screens/start.js
  onDraw(() => {
    if (shownId()) return;
    const context = {
      has_history: allKept().length > 0,
      can_install: browser.installer,
      opens_offline: browser.opensOffline,
      needs_signal: !navigator.serviceWorker
    };
    morphInside(byId("below-form"), fill("pocket/_below_form.html", context));
  });
  document.addEventListener("click", (event) => {
    var _a6;
    const asked2 = ((_a6 = controlOf(event)) == null ? void 0 : _a6.dataset) ?? {};
    if (asked2.language) switchLanguage(asked2.language);
    if ("install" in asked2) install();
  });

  // scoring/static/js/pocket/page.js
  var appName2 = document.title.slice(document.title.lastIndexOf("\xB7") + 2);
  var drawnId = "";
  onDraw(() => {
    const view = shownView();
    if (shownId() !== drawnId) clearToasts();
    drawnId = shownId();
    if (view) {
      drawParty(view);
    } else if (shownId()) {
      show("", { inPlace: true });
      toast(gettext("That party is not in this browser. A party stays where it was entered, until it is copied."));
    } else {
      document.title = appName2;
    }
  });
  draw();
  resumeDraft();
})();
