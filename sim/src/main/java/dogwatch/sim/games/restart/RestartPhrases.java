package dogwatch.sim.games.restart;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Message;
import dogwatch.sim.controls.Ink;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.talk.Phrase;
import dogwatch.sim.talk.PhraseChoice;
import dogwatch.sim.talk.Talk;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What can be said in Cold Restart, and the lists from which a player picks it. A {@link Setting} makes its own phrase. */
final class RestartPhrases {
    static final Phrase ASK = Phrase.of("ask");
    static final Phrase NOT_HERE = Phrase.of("not_here");
    static final Phrase ASK_KEY = Phrase.of("ask_key");

    /** The topic that names a starter key, and so begins a countdown. */
    static final String READY = "ready";

    static final String COUNT = "count";

    private static final int USUAL_WORDS = 4;
    /** A number is one word, but a countdown leaves a beat after each. */
    private static final int COUNT_WORDS = 2;

    private RestartPhrases() {}

    static int wordsIn(Phrase phrase) {
        return phrase.topic().equals(COUNT) ? COUNT_WORDS : USUAL_WORDS;
    }

    static Message wordsOf(Phrase phrase) {
        Setting setting = Setting.calledIn(phrase);
        if (setting != null) {
            return RestartPanel.wordsOf("restart.say.", setting);
        }
        return switch (phrase.topic()) {
            case READY ->
                Message.of(
                        "restart.say.ready",
                        StarterPanel.faceOf(phrase.number(0)).words());
            case COUNT -> Message.of("restart.say.count." + phrase.number(0));
            default -> Message.of("restart.say." + phrase.topic());
        };
    }

    /** Reading out an instruction takes two picks: its name among lookalikes, and then its value. */
    static List<PhraseChoice> choicesFor(RestartView.Prompt prompt) {
        // These two come first, so that they keep their places between instructions.
        List<PhraseChoice> choices = new ArrayList<>(List.of(speak(ASK), speak(NOT_HERE)));
        for (ControlName name : prompt.names()) {
            ControlKind kind = requireNonNull(prompt.setting()).kind();
            choices.add(new PhraseChoice.Open(
                    prompt.number() + "." + choices.size(),
                    Marking.of(name.words()),
                    IntStream.range(0, kind.valueCount())
                            .<PhraseChoice>mapToObj(value -> new PhraseChoice.Speak(
                                    valueLabel(kind, value), new Setting(name, kind, value).phrase()))
                            .toList()));
        }
        return choices;
    }

    /** A bare number would be taken for the number of the key that picks it. */
    private static Marking valueLabel(ControlKind kind, int value) {
        return kind.travels() ? Marking.of(Message.of("restart.pick.to", value)) : RestartPanel.faceOf(kind, value);
    }

    static List<PhraseChoice> choicesAtStarter(RestartView.Starter starter, Talk talk) {
        if (starter.key() == null) {
            return List.of(speak(ASK_KEY));
        }
        if (starter.counting() || talk.speaking()) {
            return List.of();
        }
        return IntStream.range(0, ControlKind.KEYPAD.valueCount())
                .<PhraseChoice>mapToObj(key -> {
                    Marking face = StarterPanel.faceOf(key);
                    return new PhraseChoice.Speak(
                            new Marking(Message.of("restart.pick.ready", face.words()), face.symbol(), face.ink()),
                            Phrase.of(READY, key));
                })
                .toList();
    }

    private static PhraseChoice speak(Phrase phrase) {
        return new PhraseChoice.Speak(
                Marking.of(Message.of("restart.pick." + phrase.topic())).in(Ink.INFO), phrase);
    }
}
