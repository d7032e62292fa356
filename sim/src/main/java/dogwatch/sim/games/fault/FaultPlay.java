package dogwatch.sim.games.fault;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.talk.Conversation;
import dogwatch.sim.talk.CrewAction;
import dogwatch.sim.talk.Phrase;
import dogwatch.sim.talk.PhraseChoice;
import dogwatch.sim.talk.Talk;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One match of Fault Isolation. */
final class FaultPlay implements Play<CrewAction, FaultView> {
    private final FaultOptions options;
    private final int technician;
    private final int hiddenTicks;
    private final int loadTicks;
    private final int lockTicks;
    private final int longerPages;
    private final int lampChanges;
    private final Conversation conversation = new Conversation();
    private final Notebook notebook;
    private final List<Answer> wrong = new ArrayList<>();

    private Manual manual;
    private MakersPlate plate;
    private List<DeviceModule> modules;
    private Rng lampRng;
    private ModuleKind page = ModuleKind.WIRES;
    private int repaired;
    private int mistakes;
    private int linesNoted;
    private int tick;
    private int hiddenUntil;
    private int loadingUntil;
    private int lockedUntil;
    private @Nullable Result result;

    FaultPlay(Setup<FaultOptions> setup, Rng rng) {
        options = setup.options();
        FaultOptions.Handicaps full = options.handicaps();
        hiddenTicks = Ticks.of(full.hiddenSeconds() * setup.intensity(ModifierType.JAMMING));
        loadTicks = Ticks.of(full.loadSeconds() * setup.intensity(ModifierType.LOW_POWER));
        lockTicks = Ticks.of(full.lockSeconds() * setup.intensity(ModifierType.DAMAGE));
        longerPages = full.longerPagesAt(setup.intensity(ModifierType.STRESS));
        lampChanges = full.lampChangesAt(setup.intensity(ModifierType.GLITCH));
        technician = rng.split("roles").nextInt(2);
        manual = new ManualDealer(options, longerPages, rng.split("manual")).deal();
        DeviceDealer dealer = new DeviceDealer(options.sizes(), rng.split("device"));
        plate = dealer.plate();
        modules = dealer.modules(options.modules());
        lampRng = rng.split("lamps");
        notebook = new Notebook(options.sizes());
        hiddenUntil = hiddenTicks;
    }

    @Override
    @Exhaustive(value = CrewAction.class, otherwise = CrewAction.Work.class)
    public Verdict act(Seat seat, CrewAction action) {
        if (action instanceof CrewAction.Say say) {
            return say(seat, say.phrase());
        }
        ControlInput input = ((CrewAction.Work) action).input();
        if (!view(seat).panel().takes(input)) {
            return Verdict.refuse("fault_isolation.refused.control");
        }
        if (seat.index() == technician) {
            work(input);
        } else {
            page = ManualPanel.TABS.get(input.value());
            loadingUntil = tick + loadTicks;
        }
        return Verdict.accept();
    }

    private Verdict say(Seat seat, Phrase phrase) {
        if (!PhraseChoice.phrasesIn(view(seat).choices()).contains(phrase)) {
            return Verdict.refuse("fault_isolation.refused.phrase");
        }
        Verdict verdict = conversation.say(seat, phrase, FaultWords.count(phrase));
        if (verdict.accepted()) {
            notebook.begun(phrase, live().kind());
        }
        return verdict;
    }

    private void work(ControlInput input) {
        DeviceModule module = live();
        switch (module.kind()) {
            case WIRES -> {
                int wire = placeOf(input, DevicePanel.WIRE);
                set(Lists.plus(module.setting(), wire));
                commit(List.of(wire));
            }
            case SWITCHES -> {
                if (input.control().equals(DevicePanel.TEST)) {
                    commit(module.setting());
                } else {
                    List<Integer> states = new ArrayList<>(module.setting());
                    states.set(placeOf(input, DevicePanel.SWITCH), input.value());
                    set(states);
                }
            }
            case KEYPAD -> press(module, input.value());
            case DIAL -> {
                if (input.control().equals(DevicePanel.SET)) {
                    commit(module.setting());
                } else {
                    set(List.of(input.value()));
                }
            }
        }
    }

    private void press(DeviceModule keypad, int key) {
        if (key == DevicePanel.SEND) {
            commit(keypad.setting());
        } else if (key == DevicePanel.CLEAR) {
            set(List.of());
        } else if (keypad.setting().size() < keypad.marks().size()) {
            set(Lists.plus(keypad.setting(), key));
        }
    }

    private static int placeOf(ControlInput input, String prefix) {
        return Integer.parseInt(input.control().substring(prefix.length()));
    }

    private void set(List<Integer> setting) {
        modules.set(liveIndex(), live().withSetting(setting));
    }

    private void commit(List<Integer> values) {
        Answer given = new Answer(live().kind(), values);
        Answer right = manual.answerFor(live(), plate);
        lockedUntil = tick + lockTicks;
        if (given.equals(right)) {
            repair();
            return;
        }
        wrong.add(given);
        notebook.dropOrder();

        if (given.kind() == ModuleKind.KEYPAD) {
            set(List.of());
        }
        if (++mistakes == options.mistakes()) {
            result = grader().burntOut(right);
        }
    }

    private void repair() {
        wrong.clear();
        notebook.nextModule();
        if (++repaired == modules.size()) {
            result = grader().repaired(Ticks.toSeconds(tick));
            return;
        }
        hiddenUntil = tick + hiddenTicks;
        if (lampsChanged()) {
            plate = plate.withLamps(Slips.other(plate.lamps(), MakersPlate.LAMP_STATES, lampRng));
            notebook.forgetLamps();
        }
    }

    private boolean lampsChanged() {
        return repaired > 0 && repaired <= lampChanges;
    }

    private int liveIndex() {
        return Math.min(repaired, modules.size() - 1);
    }

    private DeviceModule live() {
        return modules.get(liveIndex());
    }

    private boolean hidden(int module) {
        return module > repaired ? hiddenTicks > 0 : module == repaired && tick < hiddenUntil;
    }

    @Override
    public void tick() {
        tick++;
        conversation.tick();
        for (Talk.Line line : conversation.heardBy(Seat.FIRST).after(linesNoted)) {
            linesNoted = line.number();
            notebook.finished(line.phrase(), live().kind());
        }
    }

    private FaultView.Tally tally() {
        return new FaultView.Tally(repaired, modules.size(), mistakes, options.mistakes());
    }

    private FaultGrader grader() {
        return new FaultGrader(options, tally());
    }

    @Override
    public FaultView view(Seat seat) {
        Talk talk = conversation.heardBy(seat);
        if (seat.index() != technician) {
            return new FaultView(
                    seat.index(),
                    talk,
                    options.sizes(),
                    tally(),
                    notebook.heard(),
                    null,
                    new FaultView.ManualSide(manual, page, tick < loadingUntil, !wrong.isEmpty()));
        }
        List<DeviceModule> shown = new ArrayList<>();
        for (DeviceModule module : modules) {
            shown.add(hidden(shown.size()) ? module.covered() : module);
        }
        FaultView.DeviceSide device = new FaultView.DeviceSide(
                plate,
                shown,
                liveIndex(),
                wrong,
                tick < lockedUntil,
                lampsChanged(),
                notebook.question(),
                notebook.order());
        return new FaultView(seat.index(), talk, options.sizes(), tally(), notebook.told(), device, null);
    }

    @Override
    public Optional<Result> result() {
        return Optional.ofNullable(result);
    }

    @Override
    public Result stop(StopReason why) {
        return why == StopReason.ABORT ? Result.aborted() : grader().outOfTime(manual.answerFor(live(), plate));
    }

    @Override
    public void digest(Digest out) {
        manual.digest(out);
        modules.forEach(module -> module.digest(out));
        wrong.forEach(answer -> answer.digest(out));
        conversation.digest(out);
        notebook.digest(out);
        lampRng.digest(out);
        out.add(technician)
                .add(plate.lastDigit())
                .add(plate.lamps())
                .add(page)
                .add(repaired)
                .add(mistakes)
                .add(hiddenUntil)
                .add(loadingUntil)
                .add(lockedUntil);
    }

    @Override
    public boolean redealSecrets(Seat seat, Rng rng) {
        DeviceDealer dealer = new DeviceDealer(options.sizes(), rng);
        lampRng = new Rng(rng.nextLong());
        if (seat.index() != technician) {
            plate = dealer.plate();
            modules = dealer.modules(options.modules());
            wrong.replaceAll(answer -> answer.altered(options.sizes(), rng));
            return true;
        }
        manual = new ManualDealer(options, longerPages, rng).deal();
        page = rng.pick(ManualPanel.TABS);
        for (int index = 0; index < modules.size(); index++) {
            DeviceModule module = modules.get(index);
            if (hidden(index)) {
                modules.set(index, new DeviceModule(module.kind(), dealer.marks(module.kind()), module.setting()));
            }
        }
        return true;
    }
}
