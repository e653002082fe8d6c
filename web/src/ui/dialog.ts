import "./dialog.css";
import { button } from "./controls";
import { h, type Child } from "./dom";

/** Opens a dialog over the page. It is gone once it closes, or once the address changes. */
export function openDialog(
  title: string,
  content: Child,
  width: "narrow" | "wide",
): HTMLDialogElement {
  const close = () => dialog.close();
  const dialog = h(
    "dialog",
    { class: width, "aria-label": title },
    h("header", {}, h("h1", {}, title), button("Close", close, { kind: "icon", icon: "close" })),
    content,
  );
  dialog.addEventListener("close", () => {
    removeEventListener("hashchange", close);
    dialog.remove();
  });
  addEventListener("hashchange", close);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
