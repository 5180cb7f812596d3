#include "core/record/Follower.h"

#include "core/record/Sgf.h"
#include "core/record/sgf/Syntax.h"

#include <ranges>

namespace liberty::record {

Follower::Follower(const Record &record, const Rules &rules, RuleOptions options, bool allowsPasses)
    : m_game(rules, record.positionAt(NodeId::Root), record.step(NodeId::Root).toMove, options),
      m_allowsPasses(allowsPasses)
{
}

void Follower::goTo(const Record &record, NodeId node, const Budget &budget)
{
    std::vector<NodeId> onward;
    while (node != m_node) {
        if (record.depth(node) > record.depth(m_node)) {
            onward.push_back(std::exchange(node, record.parent(node)));
            continue;
        }
        if (!m_fouls.empty() && m_fouls.back().node == m_node)
            m_fouls.pop_back();
        m_game.undo();
        m_node = record.parent(m_node);
    }
    MemoryLease lease(budget.memory());
    lease.draw(onward.size() * Game::bytesPerStep);
    for (const NodeId child : std::views::reverse(onward)) {
        budget.check();
        advance(record, child);
    }
}

void Follower::advance(const Record &record, NodeId child)
{
    // Past these, a record is of some other game, and to name more helps nobody.
    constexpr std::size_t maxFouls = 100;
    const Step &step = record.step(child);
    const bool endsHistory = step.move && step.move->isPass() && m_allowsPasses;
    if (step.move && !endsHistory && m_fouls.size() < maxFouls)
        if (const std::optional<Refusal> refusal = m_game.refusal(*step.move))
            m_fouls.push_back({child,
                               record.moveNumber(child),
                               *refusal,
                               {translatable("record", "The record's move %1 is illegal in %2. %3"),
                                record.moveNumber(child), m_game.rules().name(), refusal->explanation}});
    m_game.follow(step.move, step.changes, step.toMove);
    if (endsHistory)
        m_game.startHistory();
    m_node = child;
}

namespace {

constexpr std::string_view wasGoProperty = "LLGO";

bool isOrdinaryGo(const GameFile &file)
{
    return file.rules && file.rules->allowsPass();
}

} // namespace

Follower followerOf(const GameFile &file, const Rules &rules, std::optional<RuleOptions> options)
{
    return {file.record, rules, options.value_or(file.optionsUnder(rules)),
            rules.fillsEyes() && (isOrdinaryGo(file) || !gameInfo(file.record, wasGoProperty).empty())};
}

GameFile withRules(const GameFile &file, const Rules &rules)
{
    const Notes &old = file.record.notes(NodeId::Root);
    Notes notes{old.comment};
    std::string_view rest = old.properties;
    // A record of Go keeps its own RU, which would contradict the new one.
    while (const auto property = sgf::takeProperty(rest))
        if (property->name != "RU" && !(property->name == wasGoProperty && rules.allowsPass()))
            notes.properties.append(property->name).append(property->values);
    if (isOrdinaryGo(file) && !rules.allowsPass())
        notes.properties.append(wasGoProperty).append("[1]");
    GameFile changed{rules.hasRedStones() ? file.record : file.record.withRedAsHoles(), &rules, file.current,
                     rules.allowsPass() ? RuleOptions() : rules.honoured(file.options)};
    changed.record.setNotes(NodeId::Root, std::move(notes));
    return changed;
}

Ending endingOf(const GameFile &file, const Rules &rules, std::optional<RuleOptions> options, const Budget &budget)
{
    Follower follower = followerOf(file, rules, options);
    follower.goTo(file.record, file.record.onMainLine(), budget);
    Ending ending{follower.game(), stonesMarkedAt(file.record, file.record.onMainLine())};
    if (isOrdinaryGo(file))
        ending.game.startHistory();
    if (!follower.fouls().empty())
        ending.firstFoul = follower.fouls().front();
    return ending;
}

} // namespace liberty::record
