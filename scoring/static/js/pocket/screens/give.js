// Give it to a friend: the pocket's own address, as a QR code and a link.

import { toast } from "../../app.js";
import { panels } from "../../party/table.js";
import { qrCodeOf } from "../../qr-code.js";
import { fill } from "../../stencils.js";
import { _ } from "../../wording/catalog.js";

const url = location.origin + location.pathname.replace(/\/index\.html$/, "/");

/** @param {DOMStringMap} asked */
function onTap(asked) {
  if (!("shareLink" in asked)) return;
  navigator.share({ url }).catch(({ name }) => {
    // The sheet was closed, or is still open from the tap before.
    if (name !== "AbortError" && name !== "InvalidStateError")
      toast(_("Sharing did not work. Copy the link."));
  });
}

panels.set("give", () => {
  // Old phones: without `share` they can copy the link.
  const context = {
    title: _("Give it to a friend"),
    url,
    code: qrCodeOf(url),
    can_share: "share" in navigator,
  };
  return { key: "give", markup: fill("pocket/give.html", context), onTap };
});
