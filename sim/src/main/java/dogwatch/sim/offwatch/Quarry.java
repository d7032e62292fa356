package dogwatch.sim.offwatch;

/** An animal that leaves tracks, smallest first. */
public enum Quarry {
    DUNE_HARE,
    STRIDER,
    TUSKER,
    MOSS_ELK
}
