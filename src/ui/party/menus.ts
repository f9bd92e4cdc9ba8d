/** A menu is a `details` of class `ff-menu`. It closes when it is used, on Escape, and when the user turns elsewhere. */
export function closeMenusIn(root: HTMLElement): void {
  const open = (): HTMLDetailsElement | null => root.querySelector(".ff-menu[open]");
  root.addEventListener("click", ({ target }) => {
    if (!(target as Element).closest(".ff-menu > summary")) open()?.removeAttribute("open");
  });
  root.addEventListener("focusout", ({ relatedTarget }) => {
    // Safari gives a clicked button no focus, so the pointer is asked too.
    if (!open()?.contains(relatedTarget as Node | null) && !open()?.matches(":hover")) open()?.removeAttribute("open");
  });
  root.addEventListener("keydown", (event) => {
    const menu = open();
    if (event.key !== "Escape" || !menu) return;
    // Foundry would close every window.
    event.stopPropagation();
    menu.open = false;
    menu.querySelector("summary")?.focus();
  });
}
