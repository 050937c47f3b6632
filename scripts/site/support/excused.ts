/** Features that some supported browser lacks in whole or in part, and why the page may use them. */
export const EXCUSED: Record<string, string> = {
  "api.Clipboard.write": "Used only where there is a ClipboardItem.",
  "api.ClipboardItem": "The page looks for it first.",
  "api.KeyboardEvent.isComposing": "The page also knows Safari's late Enter by its key code.",
  "api.KeyboardEvent.repeat": "Wrong only while two keys are held down.",
  "api.Navigator.share": "Without it, the page copies the text.",
  "api.Touch.screenX": "Read only in a touch event.",
  "api.Touch.screenY": "Read only in a touch event.",
  "api.TouchEvent.changedTouches": "Read only in a touch event.",
  "api.TouchEvent.targetTouches": "Read only in a touch event.",
  "css.properties.accent-color": "Only the tint of a checkbox.",
  "css.properties.cursor.pointer": "A phone has no cursor.",
  "css.properties.overscroll-behavior": "At worst, the page scrolls behind a short dialog.",
  "css.properties.resize": "The box scrolls instead.",
  "css.properties.resize.vertical": "The box scrolls instead.",
  "css.properties.text-wrap": "Lines wrap less evenly.",
  "css.properties.text-wrap.balance": "Lines wrap less evenly.",
};
