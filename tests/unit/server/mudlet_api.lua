-- As much of Mudlet as the mapper package calls, after the manual's "Mapper Functions".
rooms, areas, colours, handlers, gmcp = {}, {}, {}, {}, { Room = {}, Char = {} }

local function room(id) return assert(rooms[id], "no such room") end
function roomExists(id) return rooms[id] ~= nil end
function addRoom(id) assert(not rooms[id]); rooms[id] = { exits = {}, stubs = {} } end
function getAreaTable() return areas end
function addAreaName(name) assert(not areas[name]); areas[name] = 1; return 1 end
function setRoomArea(id, area) room(id).area = assert(area) end
function setRoomName(id, name) room(id).name = name end
function getRoomName(id) return room(id).name end
function setRoomCoordinates(id, x, y, z) room(id).at = x .. "," .. y .. "," .. z end
function setCustomEnvColor(id, ...) assert(id > 272 and select("#", ...) == 4); colours[id] = true end
function setRoomEnv(id, colour) room(id).colour = assert(colours[colour]) end
function setExit(id, to, way) room(id).exits[way] = to ~= -1 and room(to) and to or nil end
function setExitStub(id, way, on) room(id).stubs[way] = on or nil end
function centerview(id) centre = room(id) end
function openMapWidget() opened = true end
function send(line) sent = line end

local last = 0
function registerAnonymousEventHandler(event, call)
  last = last + 1
  handlers[last] = { event = event, call = call }
  return last
end
function killAnonymousEventHandler(id) handlers[id] = nil end
function raiseEvent(event, ...)
  for _, handler in pairs(handlers) do
    if handler.event == event then handler.call(event, ...) end
  end
end
