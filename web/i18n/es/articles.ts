import { figure, plural } from "../format.ts";

export const aboutTheme = (theme: string, words: number) =>
  plural(words, {
    one: `Retos diarios de palabras sobre un tema: ${theme}. Se crean a partir de ${figure(words)} palabra, con juego libre sin límite y sin cuenta.`,
    other: `Retos diarios de palabras sobre un tema: ${theme}. Se crean a partir de ${figure(words)} palabras, con juego libre sin límite y sin cuenta.`,
  });
export const aboutThemes =
  "Cada día hay un tema destacado, y puedes jugar con cualquier otro cuando quieras.";
export const aboutPrivacy = "Qué guarda {{site}} y durante cuánto tiempo.";
export const privacy = "Privacidad";
export const privacyInShort =
  "{{site}} no tiene cuentas, cookies, publicidad ni herramientas de analítica, y no carga nada de otros sitios.";
export const privacySections: [heading: string, ...lines: string[]][] = [
  [
    "En tu navegador",
    "Tus partidas, estadísticas, racha y ajustes, y las claves de tus listas de palabras y clubes, se quedan en este navegador. Si borras los datos del sitio, se eliminan.",
  ],
  [
    "En este sitio",
    "Cuando terminas un reto diario, el resultado se suma a los de todo el mundo, sin nada que diga quién eres.",
    "Si guardas una lista de palabras, se conserva hasta que la elimines tú o quien administra el sitio. Si denuncias una, quien administra el sitio ve lo que escribiste.",
    "Un club conserva los apodos, resultados y tareas de sus miembros hasta que salen, se elimina el club o nadie lo usa durante 13 meses. Durante 30 días se puede restaurar un club eliminado o el perfil de quien sale de una clase.",
    "Una ronda en vivo conserva los apodos y las respuestas hasta que la cierra quien la dirige, o hasta un día después de su último uso.",
    "Si usas otro dispositivo, se guarda una copia cifrada de tus partidas. El sitio no puede leerla y la borra tras 13 meses sin uso.",
    "Las copias de seguridad pueden conservar lo eliminado hasta 30 días más, o más tiempo si quien administra el sitio guardó alguna.",
  ],
  [
    "Tu dirección de red",
    "El sitio no la guarda. Para frenar las avalanchas de solicitudes, cuenta la actividad de cada día bajo un número que comparten muchas direcciones. Cloudflare, donde funciona el sitio, ve cada solicitud, como cualquier proveedor de alojamiento.",
  ],
];
export const keptInTheEu = "Lo que guarda este sitio se almacena en la Unión Europea.";
export const themeTitle = (theme: string) => `${theme}: retos de palabras · {{site}}`;
export const themes = "Temas";
export const topics = "Subtemas";
