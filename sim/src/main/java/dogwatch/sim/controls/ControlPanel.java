package dogwatch.sim.controls;

import java.util.List;
import java.util.stream.Stream;

/** All the controls in front of a player. A wide screen fills its columns with sections from the left, and a narrow one may stack them. */
public record ControlPanel(int columns, List<Section> sections) {
    public ControlPanel {
        sections = List.copyOf(sections);
    }

    /** Returns a panel with the sections side by side. */
    public static ControlPanel of(Section... sections) {
        return new ControlPanel(Stream.of(sections).mapToInt(Section::span).sum(), List.of(sections));
    }

    /** Returns every input that a player could make now. */
    public List<ControlInput> inputs() {
        return sections.stream()
                .filter(section -> section.state() == Section.State.OPEN)
                .flatMap(section -> section.controls().stream())
                .flatMap(control -> control.values().stream().map(value -> new ControlInput(control.id(), value)))
                .toList();
    }

    public boolean takes(ControlInput input) {
        return inputs().contains(input);
    }
}
