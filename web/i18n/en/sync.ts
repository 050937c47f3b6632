import { figure, plural } from "../format.ts";

export const addThemToMyCode = "Link, and add what is here";
export const alreadyHaveACode = "Already have a code?";
export const anyoneWithTheCode =
  "Save the code somewhere safe: it brings everything back if you lose your devices. Anyone who has it can play as you, so keep it to yourself.";
export const appStartsEmpty =
  "This app may start without the games that you played in your browser. In the browser, choose More, then “Use on another device”, to get your code. Then enter it here.";
export const badCode = (length: number) =>
  `A code has ${length} letters and digits, in five groups, and never a U. Check that you have all of it.`;
export const cancel = "Cancel";
export const changeTheCode = "Change my code";
export const changingCutsOff =
  "Lost a device? A new code cuts it off from now on. Your other devices will need the new code.";
export const codeWasChanged = "You have a new code. Enter it on your other devices.";
export const copyIsDamaged =
  "Your synced copy is damaged, so nothing on this device was changed. Changing your code makes a fresh copy.";
export const copyIsNewer =
  "Your other device has a newer version of this site. Reload to sync. Nothing was changed.";
export const copyIsTooLarge = (kilobytes: number) =>
  `You have more than the ${figure(kilobytes)} KB that can be synced. It is all still on this device.`;
export const copyLink = "Copy link";
export const copyWasErased = "Your synced copy is erased. This device keeps what it has.";
export const daysOfGames = (games: number) =>
  plural(games, {
    one: `This code has ${figure(games)} finished game.`,
    other: `This code has ${figure(games)} finished games.`,
  });
export const enterMyCode = "Enter my code";
export const eraseMyCopy = "Erase my synced copy";
export const erasingStops =
  "Erasing the copy stops sync on all your devices. Each keeps what it has.";
export const getMyCode = "Get my code";
export const hasOtherCode =
  "This browser syncs under another code. If that is yours too, everything will be brought together under this one.";
export const hasOwnGames =
  "This browser already has games of its own. If they are yours, add them: any word lists and clubs here go with them.";
export const itIsLinked = "This device is linked. From now on it keeps in step by itself.";
export const keepThemApart = "Link as a separate player";
export const link = "Link";
export const linkThisDevice = "Link this device";
export const linkThisDeviceQuestion = "Link this device?";
export const manage = "Manage sync";
export const needsHttps = "Sync needs a secure connection. Open this site at its https address.";
export const noRoomHere = "This browser’s storage is full or blocked, so nothing was changed.";
export const noSuchCode =
  "Nothing is synced under that code. Check it for a typo, or get the latest one from your other device.";
export const oneCodeKeeps =
  "One code keeps your streak, games in progress, settings, word lists and clubs in step on all your devices.";
export const onlyYourOwn = "Only go on if the code is your own.";
export const otherDeviceIsBusy = "Another device is syncing right now. Try again in a moment.";
export const playedBefore = "Played before?";
export const playingAs = (name: string) => `You are playing as ${name}.`;
export const playTodaysPuzzles = "Play today’s puzzles";
export const reallyChange = "Really change it?";
export const reallyErase = "Really erase it?";
export const scanOrType = "On your other device, scan this, or open this page and type the code.";
export const showMyCode = "Show my code";
export const siteCannotRead =
  "There is no account. Everything is encrypted on your device, so this site can’t read it.";
export const startFresh = "Start fresh";
export const stopOnThisDevice = "Stop syncing on this device";
export const stoppedHere = "This device no longer syncs. It keeps what it has.";
export const syncCode = "Sync code";
export const syncHasStopped =
  "Sync has stopped: the code was changed, or its copy was erased or went unused for 13 months. Everything on this device is still here.";
export const syncIsOn = "Sync is on";
export const syncNow = "Sync now";
export const yourCode = "Your code";
export const continuedFromOtherDevice = "Updated from your other device";
export const copyCode = "Copy code";
export const firstDevice = "Start here";
export const forgettingErases =
  "Leaving a shared computer? Erase your things from it. Your other devices keep them.";
export const stoppingKeeps =
  "If this device stops syncing, it keeps what it has, and so do the others.";
export const syncIsDown =
  "Sync isn’t working right now. Your games are safe on this device. Please try again later.";
export const syncIsWaiting = "Waiting to sync";
export const useAnotherCode = "Use another code";
