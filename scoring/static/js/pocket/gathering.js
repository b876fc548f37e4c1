// Each language's page comes in pieces, which kozel_scores/pocket/pieces.py explains. This puts them together.

const pieces = Array.from(document.querySelectorAll("template"));

for (const piece of pieces) {
  const first = pieces.find(({ lang }) => lang === piece.lang);
  if (!first || first === piece) continue;
  first.content.append(piece.content);
  piece.remove();
}
