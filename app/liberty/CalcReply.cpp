#include "app/liberty/CalcReply.h"

#include "app/liberty/Boards.h"
#include "core/text/Place.h"

namespace liberty::cli {

Reply replyOf(const std::optional<calc::Answer> &answer, const CalcOptions &options)
{
    Reply reply;
    if (!answer) {
        reply.json = toJson(std::nullopt, std::nullopt);
        reply.addSummary({}, {});
        return reply;
    }
    const auto *summary = std::get_if<cgt::Summary>(&*answer);
    if (summary) {
        reply.json = toJson(summary->value.outcome(), *summary);
        reply.addSummary(summary->value.outcome(), *summary);
    } else {
        reply.text = calc::toText(*answer, cgt::Notation::Terminal).value_or("too long to print") + '\n';
        if (const bool *holds = std::get_if<bool>(&*answer))
            reply.json["holds"] = *holds;
        else
            reply.json["values"] = Json::array();
        for (const cgt::Summary &item : calc::summariesOf(*answer))
            reply.json["values"].push_back(toJson(item.value));
    }
    if (options.isForCgSuite) {
        const std::optional<std::string> text = summary ? toFullText(summary->value, cgt::Notation::CgSuite)
                                                        : calc::toText(*answer, cgt::Notation::CgSuite);
        reply.json["cgsuite"] = orNull(text);
        if (text)
            reply.text = std::string(trimmed(*text)) + '\n';
    }
    return reply;
}

calc::BoardReader fileReader(const Work &work)
{
    return [&work](std::string_view board) { return readBoard(board, work.budget).lastPosition(); };
}

} // namespace liberty::cli
