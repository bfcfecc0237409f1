/** Says what is wrong with a credential and what to do. It quotes none of it. */
export class UnusableCredential extends Error {}
