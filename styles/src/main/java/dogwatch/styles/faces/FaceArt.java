package dogwatch.styles.faces;

import dogwatch.styles.art.Art;

/** The heads of the ship's people, and the expressions that fit any of them. Draw both centred on the same point. */
public final class FaceArt {
    private FaceArt() {}

    /** Returns a head without eyes or mouth, by a key such as {@code okafor}. */
    public static Art head(String person) {
        return Art.of(FaceArt.class, person + "-head");
    }

    /** Returns eyes and a mouth, by a key such as {@code calm}. */
    public static Art expression(String mood) {
        return Art.of(FaceArt.class, "face-" + mood);
    }
}
