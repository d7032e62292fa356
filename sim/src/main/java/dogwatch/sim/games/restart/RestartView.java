package dogwatch.sim.games.restart;

import dogwatch.sim.contract.Message;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.talk.CrewView;
import dogwatch.sim.talk.Phrase;
import dogwatch.sim.talk.PhraseChoice;
import dogwatch.sim.talk.SeatDisplay;
import dogwatch.sim.talk.Talk;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one seat knows: its own panel, its own instruction, and how the crew are doing.
 *
 * @param controls the seat's panel, in the order in which it is laid out
 * @param starter the last step, once the crew have reached it
 */
public record RestartView(
        int seat,
        int seats,
        Talk talk,
        Tally tally,
        List<PanelControl> controls,
        Prompt prompt,
        @Nullable Starter starter)
        implements CrewView {
    public RestartView {
        controls = List.copyOf(controls);
    }

    /** How the match stands. */
    public record Tally(int done, int steps, int mistakes, int mostMistakes) {}

    /** What a control's last use came to, which its label shows for a moment. */
    public enum Mark {
        NONE,
        RIGHT,
        WRONG
    }

    /** One control. A keypad has no position, and its value means nothing. */
    public record PanelControl(String id, ControlName name, ControlKind kind, int value, Mark mark) {}

    /** What the seat's instruction line shows. */
    public enum Status {
        WAITING,
        HIDDEN,
        LIVE,
        DONE,
        MISSED
    }

    /**
     * The seat's instruction line.
     *
     * @param number counts the seat's instructions from 1
     * @param setting what the instruction asks for, while it is live
     * @param names the names that the list of phrases offers for it
     * @param timeLeft the percentage of its time that is left, while its clock runs
     */
    public record Prompt(
            Status status,
            int number,
            @Nullable Setting setting,
            List<ControlName> names,
            @Nullable Integer timeLeft) {
        public Prompt {
            names = List.copyOf(names);
        }
    }

    /**
     * The last step, in which everyone presses the same starter key at once.
     *
     * @param key the right key, which only the caller sees
     * @param counting whether the caller has begun a countdown from the list of phrases
     * @param called the key that was named in that countdown
     * @param count the last number of that countdown, where 0 is the word to press
     * @param pressed the key that this seat has pressed in this try
     * @param misfire how the last try went wrong, if there has been one
     * @param fired whether the system has started
     */
    public record Starter(
            @Nullable Integer key,
            boolean locked,
            boolean counting,
            @Nullable Integer called,
            @Nullable Integer count,
            @Nullable Integer pressed,
            @Nullable Misfire misfire,
            boolean fired) {}

    /** How many seats spoiled a try at the starter, in each way. */
    public record Misfire(int late, int wrongKey) {}

    @Override
    public SeatDisplay display() {
        return new SeatDisplay(
                Message.of(starter != null && starter.key() != null ? "restart.role.caller" : "restart.role.operator"),
                starter != null ? StarterPanel.instruction(starter) : RestartPanel.instruction(prompt),
                prompt.timeLeft(),
                panel(),
                choices(),
                new SeatDisplay.Count(Message.of("restart.count.steps"), tally.done(), tally.steps()),
                new SeatDisplay.Count(Message.of("restart.count.mistakes"), tally.mistakes(), tally.mostMistakes()));
    }

    ControlPanel panel() {
        return starter != null ? StarterPanel.of(starter) : RestartPanel.of(controls);
    }

    List<PhraseChoice> choices() {
        return starter != null ? RestartPhrases.choicesAtStarter(starter, talk) : RestartPhrases.choicesFor(prompt);
    }

    @Override
    public Message wordsOf(Phrase phrase) {
        return RestartPhrases.wordsOf(phrase);
    }
}
