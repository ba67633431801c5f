// The code behind Vercel's `serve`, on any free port. Its arguments are a folder, and its options as JSON.

const handler = require("serve-handler");

const options = { public: process.argv[2], ...JSON.parse(process.argv[3]) };
const server = require("node:http").createServer((request, response) => handler(request, response, options));
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}/`));
