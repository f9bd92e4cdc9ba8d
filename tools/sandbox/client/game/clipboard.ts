/** A game on a home network is no secure context, so there is no `navigator.clipboard`. */
export function copyPlainText(text: string): Promise<void> {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill, { once: true });
  // oxlint-disable-next-line typescript/no-deprecated -- Nothing else copies outside a secure context.
  document.execCommand("copy");
  return Promise.resolve();
}
