/** The server has gone. The same intent can be sent again until it is back. */
export class HostAway extends Error {}

/** Python cannot start, or has crashed. The message says why. */
export class HostBroken extends Error {}
