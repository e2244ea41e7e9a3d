export { loadWorkloadFolder } from "./folder.ts";
