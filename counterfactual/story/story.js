document.addEventListener("click", ({ target }) => {
  const clicked = target.closest(".ledger button");
  for (const button of clicked?.closest(".ledger").querySelectorAll("button") ?? []) {
    button.setAttribute("aria-expanded", button === clicked);
    document.getElementById(button.getAttribute("aria-controls")).hidden = button !== clicked;
  }
});
