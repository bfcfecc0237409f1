export {
  createHubAuthority,
  currentSigner,
  type HubAuthority,
  isKeyOfAny,
  readHubAuthority,
} from "./hub-authority.ts";
