/** What another program sent. Tests reach into it freely, and an assertion catches a wrong guess. */
export type Json = ReturnType<typeof JSON.parse>;
