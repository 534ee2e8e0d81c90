-- A `post` for battle.lua. The arguments are "cjson" or "dkjson", and the server's address.
local json, http, ltn12 = require(arg[1]), require("socket.http"), require("ltn12")

local function post(operation, body, done)
  local sent, received = json.encode(body), {}
  assert(http.request({
    url = arg[2] .. "/v1/flames-of-war/" .. operation,
    method = "POST",
    headers = {["Content-Type"] = "application/json", ["Content-Length"] = #sent},
    source = ltn12.source.string(sent),
    sink = ltn12.sink.table(received),
  }))
  return done((json.decode(table.concat(received))))
end
