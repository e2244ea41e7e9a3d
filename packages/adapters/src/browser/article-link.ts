/**
 * Runs in the page, and gives the first visible link in the article's body to another article of the same site.
 * Files, help pages and links to missing articles have a colon or a query in their address.
 */
export const FIRST_ARTICLE_LINK = `(() => {
  const body = ["#mw-content-text", "main", "article", "body"].map((name) => document.querySelector(name)).find(Boolean);
  return [...body.querySelectorAll("a[href]")].find((link) =>
    link.origin === location.origin &&
    link.pathname !== location.pathname &&
    !/:|%3A/i.test(link.pathname) &&
    !link.search &&
    !link.target &&
    !link.hasAttribute("download") &&
    link.innerText.trim() !== "" &&
    link.checkVisibility({ visibilityProperty: true })
  );
})()`;
