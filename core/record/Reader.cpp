#include "core/record/Reader.h"

#include "core/board/BoardText.h"
#include "core/record/ChampionshipRecord.h"
#include "core/record/Decoding.h"
#include "core/record/Diagram.h"
#include "core/record/Sgf.h"
#include "core/record/TextFile.h"
#include "core/record/sgf/Syntax.h"
#include "core/text/Place.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <filesystem>

namespace liberty::record {
namespace {

bool holdsSgf(std::string_view text)
{
    const std::size_t game = sgf::findGame(text);
    return game != std::string_view::npos && findDiagram(text.substr(0, game)) == std::string_view::npos;
}

/// "game.sgf" is better answered with "no such file" than with "unknown character g".
bool hasFileSuffix(std::string_view argument)
{
    const std::string_view suffix = argument.substr(argument.rfind('.') + 1);
    return suffix.size() < argument.size() && suffix.size() > 1 && std::ranges::all_of(suffix, absl::ascii_isalpha) &&
           suffix.find_first_of("XOBWxobw") != 0 && argument.find_first_of("|\n") == std::string_view::npos;
}

/// Whether the place of a mistake helps more than a list of the forms would.
bool resemblesTypedBoard(std::string_view text)
{
    const std::string_view start = trimmed(text.substr(0, 4096));
    const auto fits = [](char symbol) {
        return absl::ascii_isdigit(symbol) ||
               std::string_view(".+#XOBWxobw|/ \t\r\n").find(symbol) != std::string_view::npos;
    };
    return start.find_first_of("{[(<\"") != 0 && 2 * std::ranges::count_if(start, fits) >= std::ssize(start);
}

} // namespace

GameFile readText(std::string_view text, const ReadOptions &options)
{
    if (text.size() > maxFileBytes)
        throw InputError(translatable("record", "The text is past the limit of %1 MB."), maxFileBytes >> 20);
    if (isChampionshipRecord(text))
        return readChampionshipRecord(text, options);
    if (holdsSgf(text))
        return readSgf(text, options);
    if (findDiagram(text) != std::string_view::npos)
        return readDiagram(text);
    try {
        return {Record(readPositionWithRed(text))};
    } catch (const InputError &) {
        if (resemblesTypedBoard(text))
            throw;
        throw InputError(translatable("record", "This is none of the forms that Liberty Lab reads: SGF, a $$ diagram, "
                                                "a record of the Chinese NoGo championship, a size such as 3x4, or a "
                                                "typed board such as .X.|O.#"));
    }
}

GameFile readBytes(std::string bytes, const ReadOptions &options)
{
    MemoryLease lease(options.budget.memory());
    const std::size_t size = bytes.size();
    lease.draw(2 * size);
    DecodedText decoded = decode(std::string(std::move(bytes)), options.encoding, options.budget);
    lease.release(size);
    if (decoded.fault && (holdsSgf(decoded.text) || isChampionshipRecord(decoded.text)))
        sgf::disarmTrailBytes(decoded.text);
    GameFile file = readText(decoded.text, options);
    if (file.isSgf || file.record.hasComments() || !file.record.notes(NodeId::Root).properties.empty())
        file.decodingFault = decoded.fault;
    return file;
}

GameFile readFile(const std::string &path, const ReadOptions &options)
{
    std::string bytes = readFileBytes(path, maxFileBytes, options.budget);
    try {
        return readBytes(std::move(bytes), options);
    } catch (const InputError &error) {
        throw InputError(translatable("record", "%1: %2"), path, error.message());
    }
}

bool namesFile(const std::string &argument, const ReadOptions &options)
{
    if (std::error_code missing; !std::filesystem::exists(argument, missing) && !hasFileSuffix(argument))
        return false;
    try {
        readText(argument, options);
        return false;
    } catch (const InputError &) {
        return true;
    }
}

GameFile readArgument(const std::string &argument, const ReadOptions &options)
{
    return namesFile(argument, options) ? readFile(argument, options) : readText(argument, options);
}

} // namespace liberty::record
