import { figure, plural } from "../format.ts";

export const addThemToMyCode = "Koppeln und Daten übernehmen";
export const alreadyHaveACode = "Du hast schon einen Code?";
export const anyoneWithTheCode =
  "Bewahre den Code gut auf: Er bringt alles zurück, falls du deine Geräte verlierst. Wer ihn hat, kann in deinem Namen spielen, also behalte ihn für dich.";
export const appStartsEmpty =
  "In dieser App fehlen vielleicht die Spiele aus deinem Browser. Wähle im Browser „Mehr“ und dann „Auf anderem Gerät nutzen“, um deinen Code zu erhalten. Gib ihn dann hier ein.";
export const badCode = (length: number) =>
  `Ein Code hat ${length} Buchstaben und Ziffern in fünf Blöcken und nie ein U. Prüfe, ob er vollständig ist.`;
export const cancel = "Abbrechen";
export const changeTheCode = "Code ändern";
export const changingCutsOff =
  "Gerät verloren? Ein neuer Code sperrt es ab sofort aus. Deine anderen Geräte brauchen dann den neuen Code.";
export const codeWasChanged = "Du hast einen neuen Code. Gib ihn auf deinen anderen Geräten ein.";
export const copyIsDamaged =
  "Deine Sync-Kopie ist beschädigt, daher wurde auf diesem Gerät nichts geändert. Wenn du deinen Code änderst, entsteht eine neue Kopie.";
export const copyIsNewer =
  "Dein anderes Gerät hat eine neuere Version dieser Website. Lade neu, um zu synchronisieren. Nichts wurde geändert.";
export const copyIsTooLarge = (kilobytes: number) =>
  `Du hast mehr als die ${figure(kilobytes)} KB, die sich synchronisieren lassen. Auf diesem Gerät ist noch alles da.`;
export const copyLink = "Link kopieren";
export const copyWasErased = "Deine Sync-Kopie ist gelöscht. Dieses Gerät behält seine Daten.";
export const daysOfGames = (games: number) =>
  plural(games, {
    one: `Zu diesem Code gehört ${figure(games)} beendetes Spiel.`,
    other: `Zu diesem Code gehören ${figure(games)} beendete Spiele.`,
  });
export const enterMyCode = "Code eingeben";
export const eraseMyCopy = "Sync-Kopie löschen";
export const erasingStops =
  "Löschst du die Kopie, endet der Sync auf all deinen Geräten. Jedes behält seine Daten.";
export const getMyCode = "Code erstellen";
export const hasOtherCode =
  "Dieser Browser synchronisiert mit einem anderen Code. Wenn der auch dir gehört, wird alles unter diesem hier zusammengeführt.";
export const hasOwnGames =
  "In diesem Browser gibt es schon Spiele. Wenn es deine sind, übernimm sie. Wortlisten und Clubs von hier kommen mit.";
export const itIsLinked = "Dieses Gerät ist gekoppelt und bleibt ab jetzt automatisch synchron.";
export const keepThemApart = "Als eigenes Profil koppeln";
export const link = "Koppeln";
export const linkThisDevice = "Dieses Gerät koppeln";
export const linkThisDeviceQuestion = "Dieses Gerät koppeln?";
export const manage = "Sync verwalten";
export const needsHttps =
  "Sync braucht eine sichere Verbindung. Öffne diese Website über ihre https-Adresse.";
export const noRoomHere =
  "Der Speicher dieses Browsers ist voll oder gesperrt, daher wurde nichts geändert.";
export const noSuchCode =
  "Unter diesem Code ist nichts synchronisiert. Prüfe ihn auf Tippfehler oder hol dir den aktuellen von deinem anderen Gerät.";
export const oneCodeKeeps =
  "Ein Code hält Serie, laufende Spiele, Einstellungen, Wortlisten und Clubs auf all deinen Geräten synchron.";
export const onlyYourOwn = "Mach nur weiter, wenn es dein eigener Code ist.";
export const otherDeviceIsBusy =
  "Ein anderes Gerät synchronisiert gerade. Versuch es gleich noch einmal.";
export const playedBefore = "Schon mal gespielt?";
export const playingAs = (name: string) => `Du spielst als ${name}.`;
export const playTodaysPuzzles = "Heutige Rätsel spielen";
export const reallyChange = "Wirklich ändern?";
export const reallyErase = "Wirklich löschen?";
export const scanOrType =
  "Scanne das mit deinem anderen Gerät oder öffne dort diese Seite und gib den Code ein.";
export const showMyCode = "Code anzeigen";
export const siteCannotRead =
  "Es gibt kein Konto. Alles wird auf deinem Gerät verschlüsselt, daher kann diese Website es nicht lesen.";
export const startFresh = "Neu anfangen";
export const stopOnThisDevice = "Sync auf diesem Gerät beenden";
export const stoppedHere = "Dieses Gerät synchronisiert nicht mehr. Es behält seine Daten.";
export const syncCode = "Sync-Code";
export const syncHasStopped =
  "Der Sync ist beendet: Der Code wurde geändert, oder die Kopie wurde gelöscht oder 13 Monate nicht genutzt. Auf diesem Gerät ist noch alles da.";
export const syncIsOn = "Sync ist an";
export const syncNow = "Synchronisieren";
export const yourCode = "Dein Code";
export const continuedFromOtherDevice = "Von deinem anderen Gerät aktualisiert";
export const copyCode = "Code kopieren";
export const firstDevice = "Hier starten";
export const forgettingErases =
  "Du verlässt einen gemeinsam genutzten Computer? Lösche deine Daten darauf. Deine anderen Geräte behalten sie.";
export const stoppingKeeps =
  "Endet der Sync auf diesem Gerät, behält es seine Daten, und die anderen auch.";
export const syncIsDown =
  "Der Sync funktioniert gerade nicht. Deine Spiele sind auf diesem Gerät sicher. Bitte versuch es später erneut.";
export const syncIsWaiting = "Sync steht aus";
export const useAnotherCode = "Anderen Code nutzen";
