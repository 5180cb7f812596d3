#include "core/longgame/Moment.h"

namespace liberty::longgame {
namespace {

Message joined(const std::vector<Stage> &stages, Message Stage::*part, Phrase joint)
{
    Message text = stages.front().*part;
    for (const Stage &stage : std::span(stages).subspan(1))
        text = Message(joint, text, stage.*part);
    return text;
}

} // namespace

std::string Moment::moveText() const
{
    return inLap ? fmt::format("{}:{}", inLap->lap.get_str(), inLap->move) : move.get_str();
}

Message Moment::stageName() const
{
    return joined(stages, &Stage::name, translatable("longgame", "%1, %2"));
}

Message Moment::caption() const
{
    return joined(stages, &Stage::caption, translatable("longgame", "%1 %2"));
}

} // namespace liberty::longgame
