import { certificateContract } from "../testing/certificate-contract.ts";
import { inDirectory } from "../testing/certificates.ts";

certificateContract(inDirectory);
