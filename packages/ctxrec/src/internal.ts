export { DEFAULTS, defaultSpec, type Method, methodOf, RANKER, registryWith, SURVEY } from "./defaults";
