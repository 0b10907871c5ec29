export const exported = false;
export const send = async () => ({});
export const sendLast = () => {};
export const early = () => null;
