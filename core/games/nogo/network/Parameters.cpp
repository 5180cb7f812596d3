#include "core/games/nogo/network/Parameters.h"

#include <cstring>
#include <stdexcept>

namespace liberty::nogo::network {

const Parameters &Parameters::shipped()
{
    static constexpr std::array<std::uint32_t, sizeof(Parameters) / sizeof(float)> words{
#include "weights.bin.inc"
    };
    static const std::unique_ptr<const Parameters> parameters = from(std::as_bytes(std::span(words)));
    return *parameters;
}

std::unique_ptr<const Parameters> Parameters::from(std::span<const std::byte> bytes)
{
    if (bytes.size() != sizeof(Parameters))
        throw std::invalid_argument("These weights are for a network of another shape.");
    auto parameters = std::make_unique<Parameters>();
    std::memcpy(parameters.get(), bytes.data(), bytes.size());
    return parameters;
}

} // namespace liberty::nogo::network
