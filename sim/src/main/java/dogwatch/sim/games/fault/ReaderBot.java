package dogwatch.sim.games.fault;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.talk.CrewAction;
import dogwatch.sim.talk.Phrase;
import dogwatch.sim.talk.Talk;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bot with the manual. It asks until its notes settle the answer, and starts again if that turns out to be wrong. */
final class ReaderBot implements Bot<FaultView, CrewAction> {
    /** The chance of misreading one step of a page, as a multiple of the aim error. */
    private static final double SLIP_RATE = 1.0;

    private static final int REACTIONS_TO_READ = 4;

    /** How long it leaves for a description to begin unasked. */
    private static final int PROMPT_TICKS = Ticks.of(2.5);

    private static final int REPEAT_TICKS = Ticks.of(7);

    private final SkillProfile profile;
    private final Rng rng;

    private int linesHeard;
    private int quietTicks;
    private int waitTicks;
    private FaultView.@Nullable Tally tally;

    /** The notes from which it last read the page, how far it got, and what it then had to say. */
    private Notes read = Notes.BLANK;

    private int stepsRead;
    private @Nullable Phrase conclusion;
    private boolean said;
    private boolean ordered;
    private boolean inDoubt;

    ReaderBot(SkillProfile profile, Rng rng) {
        this.profile = profile;
        this.rng = rng;
    }

    @Override
    public List<CrewAction> decide(FaultView view) {
        listen(view);
        if (view.talk().speaking() || --waitTicks > 0) {
            return List.of();
        }
        FaultView.ManualSide side = requireNonNull(view.manual());
        Notes notes = view.notes();
        ModuleKind kind = notes.kind();
        if (inDoubt && notes.described()) {
            forget();
            return say(Topic.START_OVER.phrase());
        } else if (kind != null && kind != side.page()) {
            waitTicks = profile.pressTicks() + profile.reactionTicks();
            return List.of(new CrewAction.Work(ManualPanel.PAGES, ManualPanel.TABS.indexOf(kind)));
        } else if (kind == null || !notes.described()) {
            return quietTicks >= (said || kind != null ? REPEAT_TICKS : PROMPT_TICKS)
                    ? say(FaultChoices.askForMore(notes))
                    : List.of();
        } else if (!notes.equals(read)) {
            if (!side.loading()) {
                lookUp(view, side.manual(), kind);
            }
            return List.of();
        }
        return conclusion != null && (!said || quietTicks >= REPEAT_TICKS) ? say(conclusion) : List.of();
    }

    private void listen(FaultView view) {
        quietTicks++;
        if (tally != null && view.tally().repaired() > tally.repaired()) {
            forget();
            quietTicks = 0;
        } else if (tally != null && view.tally().mistakes() > tally.mistakes()) {
            // A mistake that was made before any order says nothing about the notes.
            inDoubt = ordered;
            waitTicks = Math.max(waitTicks, profile.reactionTicks());
        }
        tally = view.tally();
        for (Talk.Line line : view.talk().after(linesHeard)) {
            linesHeard = line.number();
            quietTicks = 0;
            if (line.seat() != view.seat()) {
                Topic topic = Topic.of(line.phrase());
                waitTicks = Math.max(waitTicks, profile.reactionTicks());
                inDoubt |= ordered && topic == Topic.TRIED;
                if (topic == Topic.SAY_AGAIN || topic == Topic.HURRY) {
                    quietTicks = REPEAT_TICKS;
                }
            }
        }
    }

    private void lookUp(FaultView view, Manual manual, ModuleKind kind) {
        Reading reading = new Reading(view.notes());
        Answer answer = manual.answer(kind, reading);
        Topic question = reading.question();
        if (question != null) {
            conclusion = question.phrase();
        } else {
            boolean slip = rng.chance(SLIP_RATE * profile.aimError() * reading.steps());
            conclusion = Topic.order(slip ? answer.altered(view.sizes(), rng) : answer);
        }
        waitTicks = Math.max(1, reading.steps() - stepsRead) * REACTIONS_TO_READ * profile.reactionTicks();
        stepsRead = reading.steps();
        read = view.notes();
        said = false;
    }

    private void forget() {
        read = Notes.BLANK;
        stepsRead = 0;
        conclusion = null;
        said = false;
        ordered = false;
        inDoubt = false;
    }

    private List<CrewAction> say(Phrase phrase) {
        said = true;
        ordered |= Topic.of(phrase) == Topic.ORDER;
        quietTicks = 0;
        return List.of(new CrewAction.Say(phrase));
    }
}
