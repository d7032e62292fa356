package dogwatch.sim.games.fault;

import static java.util.Objects.requireNonNull;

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
 * What one seat knows. It has either the device or the manual, and never both.
 *
 * @param notes what the technician has told from the list of phrases, which may be wrong
 */
public record FaultView(
        int seat,
        Talk talk,
        Sizes sizes,
        Tally tally,
        Notes notes,
        @Nullable DeviceSide device,
        @Nullable ManualSide manual)
        implements CrewView {
    /** How the match stands. */
    public record Tally(int repaired, int modules, int mistakes, int mostMistakes) {}

    /**
     * The technician's side.
     *
     * @param live the index of the module that takes input, which stays on the last one once that is repaired
     * @param wrong what has been committed on the live module so far
     * @param lampsChanged whether the lamps changed as the live module came on
     * @param question what the reader has asked about the plate, until it is answered
     * @param order what the reader has said to do, until it is done
     */
    public record DeviceSide(
            MakersPlate plate,
            List<DeviceModule> modules,
            int live,
            List<Answer> wrong,
            boolean locked,
            boolean lampsChanged,
            @Nullable Phrase question,
            @Nullable Answer order) {
        public DeviceSide {
            modules = List.copyOf(modules);
            wrong = List.copyOf(wrong);
        }

        public DeviceModule liveModule() {
            return modules.get(live);
        }
    }

    /**
     * The reader's side.
     *
     * @param page the page at which the manual is open
     * @param mistaken whether there has been a mistake since the last repair
     */
    public record ManualSide(Manual manual, ModuleKind page, boolean loading, boolean mistaken) {}

    @Override
    public SeatDisplay display() {
        return new SeatDisplay(
                Message.of(device != null ? "fault.role.technician" : "fault.role.reader"),
                device != null
                        ? FaultAdvice.forTechnician(this, device)
                        : FaultAdvice.forReader(this, requireNonNull(manual)),
                null,
                panel(),
                choices(),
                new SeatDisplay.Count(Message.of("fault.count.repaired"), tally.repaired(), tally.modules()),
                new SeatDisplay.Count(Message.of("fault.count.mistakes"), tally.mistakes(), tally.mostMistakes()));
    }

    ControlPanel panel() {
        return device != null
                ? DevicePanel.of(device, tally.repaired())
                : ManualPanel.of(requireNonNull(manual), notes);
    }

    List<PhraseChoice> choices() {
        return device != null
                ? FaultChoices.forTechnician(device, notes)
                : FaultChoices.forReader(requireNonNull(manual).page(), notes, sizes);
    }

    @Override
    public Message wordsOf(Phrase phrase) {
        return FaultWords.of(phrase);
    }
}
