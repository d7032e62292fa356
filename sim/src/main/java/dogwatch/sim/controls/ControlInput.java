package dogwatch.sim.controls;

/** One use of a control. Each kind of {@link Control} says what its values mean. */
public record ControlInput(String control, int value) {}
