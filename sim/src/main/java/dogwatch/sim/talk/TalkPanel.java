package dogwatch.sim.talk;

import dogwatch.sim.contract.Message;
import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Ink;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** The view-model of the talk in a crew game: what has been said, and the list from which the player picks a phrase. */
public final class TalkPanel {
    /** The id of the keypad that holds the list. */
    public static final String CHOICES = "say";

    public static final int LINES_SHOWN = 4;
    private static final int LOG_SPAN = 3;
    private static final int CHOICES_SPAN = 4;

    private final IntFunction<Message> nameOfSeat;
    private final IntFunction<String> keyOfChoice;

    /** The ids of the sub-lists that are open, outermost first. */
    private final List<String> opened = new ArrayList<>();

    private List<PhraseChoice> listed = List.of();

    /** Each entry is labelled with the key that picks it, unless that key's name is empty. */
    public TalkPanel(IntFunction<Message> nameOfSeat, IntFunction<String> keyOfChoice) {
        this.nameOfSeat = nameOfSeat;
        this.keyOfChoice = keyOfChoice;
    }

    public ControlPanel panel(CrewView view, List<PhraseChoice> choices) {
        listed = descend(choices);
        List<Control.Keypad.Key> keys = new ArrayList<>();
        for (PhraseChoice choice : listed) {
            keys.add(key(keys.size(), choice.label()));
        }
        if (!opened.isEmpty()) {
            keys.add(key(keys.size(), Marking.of(Message.of("talk.back")).in(Ink.CAUTION)));
        }
        // Blank keys fill the list, so that no entry moves from under the pointer when the list's length changes.
        while (keys.size() < PhraseChoice.MOST) {
            keys.add(new Control.Keypad.Key(keys.size(), Marking.BLANK, false, false));
        }
        return ControlPanel.of(
                Section.of(
                                Message.of(view.talk().speaking() ? "talk.speaking" : "talk.title"),
                                List.of(Control.Page.single("heard", heard(view))))
                        .spanning(LOG_SPAN),
                Section.of(Marking.NO_WORDS, List.of(new Control.Keypad(CHOICES, null, 2, keys)))
                        .spanning(CHOICES_SPAN));
    }

    /** Returns the open sub-list, and closes any that the game no longer offers. */
    private List<PhraseChoice> descend(List<PhraseChoice> top) {
        List<PhraseChoice> choices = top;
        for (int depth = 0; depth < opened.size(); depth++) {
            String id = opened.get(depth);
            Optional<PhraseChoice.Open> list = choices.stream()
                    .filter(PhraseChoice.Open.class::isInstance)
                    .map(PhraseChoice.Open.class::cast)
                    .filter(open -> open.id().equals(id))
                    .findFirst();
            if (list.isEmpty()) {
                opened.subList(depth, opened.size()).clear();
                break;
            }
            choices = list.get().choices();
        }
        return choices;
    }

    private Control.Keypad.Key key(int index, Marking label) {
        String key = keyOfChoice.apply(index);
        return Control.Keypad.Key.of(
                index,
                key.isEmpty()
                        ? label
                        : new Marking(Message.of("talk.choice", key, label.words()), label.symbol(), label.ink()));
    }

    private List<Control.Page.Line> heard(CrewView view) {
        List<Talk.Line> lines = view.talk().lines();
        if (lines.isEmpty()) {
            return List.of(Control.Page.Line.of(
                    Control.Page.Style.PLAIN,
                    Marking.of(Message.of("talk.silence")).in(Ink.MUTED)));
        }
        return lines.stream()
                .skip(Math.max(0, lines.size() - LINES_SHOWN))
                .map(line -> {
                    boolean own = line.seat() == view.seat();
                    Message speaker =
                            Message.of("talk.line", own ? Message.of("talk.you") : nameOfSeat.apply(line.seat()));
                    return Control.Page.Line.of(
                            Control.Page.Style.PLAIN,
                            Marking.of(speaker).in(own ? Ink.MUTED : Ink.INFO),
                            Marking.of(view.wordsOf(line.phrase())).in(own ? Ink.MUTED : Ink.PLAIN));
                })
                .toList();
    }

    /** Picks an entry of the list that was last shown, and returns the phrase to say if the entry is one. */
    public Optional<Phrase> pick(int index) {
        PhraseChoice choice = index < listed.size() ? listed.get(index) : null;
        if (choice instanceof PhraseChoice.Speak speak) {
            opened.clear();
            return Optional.of(speak.phrase());
        } else if (choice instanceof PhraseChoice.Open open) {
            opened.add(open.id());
        } else if (index == listed.size() && !opened.isEmpty()) {
            opened.remove(opened.size() - 1);
        }
        return Optional.empty();
    }
}
