-- Two tank platoons fight until one side wins. Put a `post` above this: see docs/clients.md.
local function side(id)
  local gun = {name = "Gun", range = 24, rate_of_fire = 2, anti_tank = 7, firepower = 4}
  local armor = {front = 3, side = 2}
  local tanks = {name = "Tank", count = 3, type = "tank", armor = armor, weapons = {gun}}
  local unit = {id = id .. " tanks", skill = "trained", motivation = "confident", teams = {tanks}}
  return {id = id, soviet = false, motivation = "confident", units = {unit}}
end

local function choose(options)
  for _, option in ipairs(options) do
    if option.action == "shoot" then
      return {shoot = {unit = option.unit, target = option.targets[1], range = 12}}
    elseif option.due or option.action == "end_step" then
      return {[option.action] = {side = option.side, unit = option.unit, step = option.step}}
    end
  end
end

local function play(answer)
  local now = assert(answer.result, answer.detail)
  for _, event in ipairs(now.events) do print(event.type, event.unit or event.side) end
  if #now.options > 0 then
    local dice = {seed = "kursk"} -- Make a new one for each battle.
    post("play", {battle = now.battle, actions = {choose(now.options)}, dice = dice}, play)
  end
end

post("start-battle", {distance_unit = "inches", sides = {side("Red"), side("Blue")}}, play)
