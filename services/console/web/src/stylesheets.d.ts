// The bundler gathers imported stylesheets into one.
declare module "*.css";
