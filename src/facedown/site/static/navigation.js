// Takes the place of the server's file of this name. frames.js gives these to each page.

export const { goTo, replaceWith, reload, linkHere } = window.facedown;
