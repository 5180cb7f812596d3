// The games that train.py learns from, and the match that its weights must win.

#include "training/SelfPlay.h"

#include "core/board/BoardText.h"

#include <fstream>
#include <iostream>

namespace liberty::training {
namespace {

std::unique_ptr<const Parameters> readWeights(const std::string &path)
{
    std::ifstream file;
    file.exceptions(std::ios::failbit);
    file.open(path, std::ios::binary);
    const std::vector<char> bytes{std::istreambuf_iterator<char>(file), {}};
    return Parameters::from(std::as_bytes(std::span(bytes)));
}

void writeGames(const Parameters &parameters, int games, int maxPoints, std::uint64_t seed)
{
    std::mt19937_64 random(seed);
    const Work work = Work::fresh();
    std::vector<Sample> samples;
    for (int game = 0; game < games; ++game)
        std::ranges::move(playGame(parameters, maxPoints, random, work), std::back_inserter(samples));
    std::ranges::shuffle(samples, random);
    writeSamples(samples, std::cout);
}

void writePosition(const Position &position)
{
    writeSamples({{.position = position,
                   .policy = ByPoint<float>(position.board().pointCount()),
                   .end = std::make_shared<Position>(position)}},
                 std::cout);
}

} // namespace
} // namespace liberty::training

int main(int argc, char **argv)
try {
    using namespace liberty::training;
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() == 5 && words[0] == "play")
        writeGames(*readWeights(words[1]), std::stoi(words[2]), std::stoi(words[3]), std::stoull(words[4]));
    else if (words.size() == 5 && words[0] == "duel")
        std::cout << duel(*readWeights(words[1]), *readWeights(words[2]), std::stoi(words[3]), std::stoi(words[4]))
                  << '\n';
    else if (words.size() == 2 && words[0] == "encode")
        writePosition(liberty::readPosition(words[1]));
    else
        throw std::invalid_argument("Usage: liberty_selfplay play WEIGHTS GAMES MAX_POINTS SEED > SAMPLES\n"
                                    "       liberty_selfplay duel WEIGHTS OTHER_WEIGHTS GAMES PLAYOUTS\n"
                                    "       liberty_selfplay encode BOARD > SAMPLES");
    return std::cout.flush() ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return EXIT_FAILURE;
}
