export const byId = (id) => document.getElementById(id);
export const list = byId("list");
export const detail = byId("detail");
export const card = () => byId("card");
