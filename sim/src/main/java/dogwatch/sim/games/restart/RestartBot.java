package dogwatch.sim.games.restart;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.talk.CrewAction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays one seat. It attends to one thing at a time: reading its instruction, placing a call, or working a control. */
final class RestartBot implements Bot<RestartView, CrewAction> {
    private static final int REPEAT_TICKS = Ticks.of(5);
    private static final int ASK_TICKS = Ticks.of(8);
    private static final int GUESS_TICKS = Ticks.of(18);
    /** A call for what was done less long ago than this is taken for an echo. */
    private static final int ECHO_TICKS = Ticks.of(3.5);

    // These multiply the reaction time.
    private static final double READING = 3;
    private static final double SEARCHING_A_LABEL = 0.5;
    private static final double PUZZLING_OVER_A_CRACK = 2;

    // These multiply the aim error into the chance of a slip.
    private static final double MISREADING = 2;
    private static final double WRONG_CONTROL = 3;

    private record Job(String control, int value) {}

    private record Place(String control, int index) {}

    private final SkillProfile profile;
    private final Rng rng;
    private final Hearing hearing;
    private final StarterBot starterBot;
    /** Where it has found controls before, and so need not search. */
    private final List<Place> known = new ArrayList<>();

    private int tick;
    private int busyUntil;
    private int numberRead;
    private int repeatAt;
    private int askedAt;
    private int stepsSeen;
    /** When it last guessed, or saw that the crew were getting on without its guessing. */
    private int patientSince;

    private @Nullable Job job;
    private @Nullable Job finished;
    private int finishedAt;

    RestartBot(SkillProfile profile, Rng rng) {
        this.profile = profile;
        this.rng = rng;
        hearing = new Hearing(profile, rng);
        starterBot = new StarterBot(profile, rng);
    }

    @Override
    public List<CrewAction> decide(RestartView view) {
        if (view.starter() != null) {
            return starterBot.decide(view.starter(), view.talk());
        }
        tick++;
        hearing.listen(view.talk(), view.seat(), tick);
        if (view.tally().done() != stepsSeen) {
            stepsSeen = view.tally().done();
            patientSince = tick;
        }
        if (tick < busyUntil) {
            return List.of();
        }
        if (job != null) {
            return work(job, view);
        }
        Setting instruction = view.prompt().setting();
        if (instruction != null && view.prompt().number() != numberRead) {
            numberRead = view.prompt().number();
            repeatAt = tick;
            spend(READING);
            return List.of();
        }
        if (instruction != null && !view.talk().speaking() && (hearing.takeQuestion() || tick >= repeatAt)) {
            return passOn(instruction, view);
        }
        Setting call = hearing.nextCall();
        return call != null ? answer(call, view) : breakSilence(view);
    }

    private void spend(double reactions) {
        busyUntil = tick + Ticks.of(reactions * profile.reactionSeconds());
    }

    private boolean slips(double rate) {
        return rng.chance(rate * profile.aimError());
    }

    /** Carries out its own instruction if the control is on its own panel, and otherwise calls it out. */
    private List<CrewAction> passOn(Setting instruction, RestartView view) {
        repeatAt = tick + REPEAT_TICKS;
        if (takeOn(instruction, view)) {
            return List.of();
        }
        Setting read = slips(MISREADING)
                ? new Setting(
                        instruction.name(),
                        instruction.kind(),
                        instruction.kind().otherThan(instruction.value(), rng))
                : instruction;
        return List.of(new CrewAction.Say(read.phrase()));
    }

    private List<CrewAction> answer(Setting call, RestartView view) {
        if (takeOn(call, view)) {
            return List.of();
        }
        spend(1);
        // In a larger crew, most calls are for someone else.
        return view.seats() == RestartOptions.FEWEST_SEATS
                ? List.of(new CrewAction.Say(RestartPhrases.NOT_HERE))
                : List.of();
    }

    /** Starts on the setting, and returns whether its control is on this panel. */
    private boolean takeOn(Setting setting, RestartView view) {
        List<RestartView.PanelControl> controls = view.controls();
        RestartView.PanelControl control = controls.stream()
                .filter(each -> each.name().fits(setting.name()) && each.kind() == setting.kind())
                .findFirst()
                .orElse(null);
        if (control == null) {
            return false;
        }
        Job wanted = new Job(control.id(), setting.value());
        if (wanted.equals(finished) && tick - finishedAt < ECHO_TICKS) {
            return true;
        }
        Place place = new Place(control.id(), controls.indexOf(control));
        double search = SEARCHING_A_LABEL * controls.size();
        if (known.contains(place)) {
            search /= 2;
        } else {
            known.add(place);
        }
        spend(1 + search + (control.name().lacksFirstWord() ? PUZZLING_OVER_A_CRACK : 0));
        job = slips(WRONG_CONTROL) ? guess(Lists.without(controls, control::equals)) : wanted;
        return true;
    }

    private Job guess(List<RestartView.PanelControl> controls) {
        RestartView.PanelControl control = rng.pick(controls);
        return new Job(control.id(), control.kind().otherThan(control.value(), rng));
    }

    /** Makes one press. A dial or a slider is moved one position at a time. */
    private List<CrewAction> work(Job current, RestartView view) {
        RestartView.PanelControl control =
                Lists.find(view.controls(), each -> each.id().equals(current.control()));
        int next = control.kind().travels()
                ? control.value() + Integer.signum(current.value() - control.value())
                : current.value();
        if (next == current.value()) {
            job = null;
            finished = current;
            finishedAt = tick;
        }
        busyUntil = tick + profile.pressTicks();
        return next == control.value() && control.kind() != ControlKind.KEYPAD
                ? List.of()
                : List.of(new CrewAction.Work(control.id(), next));
    }

    private List<CrewAction> breakSilence(RestartView view) {
        if (tick - Math.max(hearing.lastCallAt(), patientSince) >= GUESS_TICKS) {
            patientSince = tick;
            job = guess(view.controls());
        } else if (tick - Math.max(hearing.lastCallAt(), askedAt) >= ASK_TICKS
                && !view.talk().speaking()) {
            askedAt = tick;
            return List.of(new CrewAction.Say(RestartPhrases.ASK));
        }
        return List.of();
    }
}
