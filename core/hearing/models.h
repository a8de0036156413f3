#pragma once

#include "core/hearing/moonshine.h"
#include "core/hearing/whisper.h"
#include "core/inference/minilm.h"

#include <malloc.h>

#include <mutex>

namespace earmark {

/// The models that all threads share, each loaded on first need. A load that throws is tried again
/// the next time.
class Models
{
public:
    explicit Models(const QString &folder)
        : m_folder(folder)
    {
    }

    const Moonshine &moonshine() { return loaded(m_moonshine); }
    const Whisper &whisper() { return loaded(m_whisper); }
    const Whisper &whisperSmall() { return loaded(m_whisperSmall); }
    const MiniLm &miniLm() { return loaded(m_miniLm); }

private:
    template <class Model>
    struct Slot
    {
        std::mutex loading;
        std::optional<Model> model;
    };

    template <class Model>
    const Model &loaded(Slot<Model> &slot)
    {
        const std::scoped_lock lock(slot.loading);
        if (!slot.model) {
            slot.model.emplace(m_folder + '/' + Model::Name);
            malloc_trim(0); // Loading leaves as much again behind it, in holes.
        }
        return *slot.model;
    }

    QString m_folder;
    Slot<Moonshine> m_moonshine;
    Slot<Whisper> m_whisper;
    Slot<WhisperSmall> m_whisperSmall;
    Slot<MiniLm> m_miniLm;
};

} // namespace earmark
