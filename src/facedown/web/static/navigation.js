// Every way in which a script leaves its page. The edition with no server has its own copy of this one file.

export const goTo = (address) => location.assign(address);
export const replaceWith = (address) => location.replace(address);
export const reload = () => location.reload();

/** The address that brings someone else to this page. */
export const linkHere = () => location.href;
