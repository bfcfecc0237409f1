import type { Cluster, Deployment } from "../deployment/deployment.ts";
import { busiest } from "../deployment/service.ts";

export const leadingWatcher = ({ watchers }: Cluster) => busiest(watchers, "chancery_watcher_publishing");

export const busiestBuilder = ({ builders }: Deployment) => busiest(builders, "chancery_owned_fleets");

export const busiestEdge = ({ edges }: Deployment) => busiest(edges, "chancery_xds_streams");
