// On a page that answers a post. The browser forgets the post, so that Back opens the page instead of
// showing its own error about sending the form again.

history.replaceState(null, "", location.href);
