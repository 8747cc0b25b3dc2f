-- Shows the figures in Module:Bigorna/data, which Bigorna writes. After a game update, replace that page alone.
local data = mw.loadData("Module:Bigorna/data")
local words = data.words
local p = {}

local MOST_COUNT = 1000000
local MOST_TOTAL = 2 ^ 53 - 1
local PLAIN = {}
for plain, accented in pairs({ a = "áàâãäÁÀÂÃÄ", c = "çÇ", e = "éèêëÉÈÊË", i = "íìîïÍÌÎÏ", n = "ñÑ", o = "óòôõöÓÒÔÕÖ", u = "úùûüÚÙÛÜ" }) do
	for letter in accented:gmatch("\195.") do
		PLAIN[letter] = plain
	end
end

-- Without case or accents. mw.ustring would take a call to PHP for each name.
local function folded(text)
	return (text:gsub("\195.", PLAIN):lower():gsub("[%s_]+", " "))
end

local function refuse(message, typed)
	error({ message = message:gsub("%$1", function()
		return typed
	end) })
end

-- The key of the entry with this id, name or alias. A name as it is written wins over one that only looks alike.
local function find(entries, typed)
	local wanted, alike, alikes = folded(typed), nil, 0
	for key, entry in pairs(entries) do
		if key == typed or entry.id == typed or entry.name == typed then
			return key
		end
		local matches = folded(entry.name) == wanted
		for _, alias in ipairs(entry.aliases) do
			matches = matches or folded(alias) == wanted
		end
		if matches then
			alike, alikes = key, alikes + 1
		end
	end
	return alikes == 1 and alike or refuse(words.unknown, typed)
end

local function text(name)
	return mw.text.nowiki(name)
end

local function number(count)
	local digits = string.format("%.0f", count):reverse():gsub("(%d%d%d)", "%1 "):gsub(" $", "")
	return (digits:reverse():gsub(" ", data.thousands))
end

local function figure(amount, times)
	if not amount.unknown then
		return number(amount.count * times)
	end
	return amount.count > 0 and number(amount.count * times) .. " + ?" or "?"
end

local function listed(amounts)
	local lines = {}
	for _, amount in ipairs(amounts) do
		table.insert(lines, figure(amount, 1) .. " × " .. text(data.items[amount.item].name))
	end
	return table.concat(lines, "<br>")
end

-- An item has a bill for each grade, from the lowest up to the last that makes a difference.
local function bill_from(item, grade)
	for lower = grade, 1, -1 do
		if item.bills[lower] then
			return item.bills[lower]
		end
	end
	refuse(words.no_bill, item.name)
end

local function with_start(phrase, grade)
	local start = data.grades[grade] and data.grades[grade].start
	return text(start and phrase .. ", " .. start or phrase)
end

local function footer(bill, keys)
	local parts = { text(words.rules) }
	if bill.note then
		table.insert(parts, 1, text(bill.note))
	end
	if data.site then
		table.insert(parts, "[" .. data.site .. "#" .. keys .. "&" .. data.link_keys .. " " .. words.open .. "]")
	end
	return "<small>" .. table.concat(parts, "<br>") .. "</small>"
end

-- The first of these arguments that is filled in.
local function argument(args, ...)
	for _, name in ipairs({ ... }) do
		local value = mw.text.trim(args[name] or "")
		if value ~= "" then
			return value
		end
	end
end

local function subject(args)
	local id = find(data.items, argument(args, 1, "item") or mw.title.getCurrentTitle().text)
	local from = argument(args, "de", "from")
	local grade = from and find(data.grades, from) or 1
	return id, data.items[id], grade, bill_from(data.items[id], grade)
end

local function times(args, item, bill)
	local typed = argument(args, "qtd", "count") or "1"
	local count = typed:match("^%d+$") and tonumber(typed) or 0
	if count < 1 or count > MOST_COUNT then
		refuse(words.bad_count, typed)
	elseif count > 1 and not bill.scales then
		refuse(words.no_scaling, item.name)
	end
	for _, amount in ipairs(bill.missing) do
		if amount.count * count > MOST_TOTAL then
			refuse(words.bad_count, typed)
		end
	end
	return count
end

local function one_total(bill, id, count)
	for _, amount in ipairs(bill.missing) do
		if amount.item == id then
			return figure(amount, count)
		end
	end
	return "0"
end

local function cost(args)
	local id, item, grade, bill = subject(args)
	local count, only = times(args, item, bill), argument(args, "só", "so", "only")
	if only then
		return one_total(bill, find(data.items, only), count)
	end
	local box = mw.html.create("table"):addClass("wikitable bigorna-cost")
	box:tag("caption"):wikitext(with_start(count > 1 and number(count) .. " × " .. item.name or item.name, grade))
	box:tag("tr"):tag("th"):wikitext(words.item):done():tag("th"):wikitext(words.count)
	for _, amount in ipairs(bill.missing) do
		local row = box:tag("tr")
		row:tag("td"):wikitext(text(data.items[amount.item].name))
		row:tag("td"):css("text-align", "right"):attr("data-missing", amount.item)
			:attr("data-value", string.format("%.0f", amount.count * count)):wikitext(figure(amount, count))
	end
	local from = data.grades[grade] and "&from=" .. data.grades[grade].id or ""
	box:tag("tr"):tag("td"):attr("colspan", 2):wikitext(footer(bill, "goal=" .. id .. ":" .. count .. from))
	return tostring(box)
end

local function infobox(args)
	local id, item, grade, bill = subject(args)
	local box = mw.html.create("table"):addClass("wikitable infobox bigorna-infobox")
		:cssText("float:right;clear:right;max-width:22em;margin:0 0 1em 1em")
	local function row(heading, value)
		if value and value ~= "" then
			box:tag("tr"):tag("th"):attr("scope", "row"):wikitext(heading):done():tag("td"):wikitext(value)
		end
	end
	local sources = {}
	for _, source in ipairs(item.sources) do
		table.insert(sources, text(source))
	end
	box:tag("caption"):wikitext(text(item.name))
	row(words.grade, item.grade and text(data.grades[item.grade].name))
	row(words.level, item.level and number(item.level))
	if item.recipe then
		row(text(item.recipe.name), listed(item.recipe.inputs))
		row(words.makes, item.recipe.makes > 1 and number(item.recipe.makes))
		row(with_start(words.full_cost, grade), listed(bill.missing))
	end
	row(words.sources, table.concat(sources, "<br>"))
	box:tag("tr"):tag("td"):attr("colspan", 2):wikitext(footer(bill, "view=recipes&item=" .. id))
	return tostring(box)
end

-- An editor's slip is told in place, in words, and not as a script error.
local function template(draw)
	return function(frame)
		local is_drawn, result = pcall(draw, frame:getParent().args)
		if is_drawn then
			return result
		elseif type(result) ~= "table" then
			error(result, 0)
		end
		return '<strong class="error">Bigorna: ' .. text(result.message) .. "</strong>"
	end
end

p.cost = template(cost)
p.infobox = template(infobox)
return p
