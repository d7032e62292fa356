package dogwatch.app.format.lights;

/** A colour of light. Each part is from 0 to 1. */
public record Colour(double red, double green, double blue) {
    public static final Colour WHITE = Named.WHITE.colour();

    /** The colours that a file can give by name. They are mixed for LED lamps, whose green is strong. */
    public enum Named {
        RED(0xff0000),
        ORANGE(0xff4000),
        AMBER(0xff7000),
        YELLOW(0xffb000),
        GREEN(0x00ff00),
        CYAN(0x00ffff),
        BLUE(0x0000ff),
        VIOLET(0x6000ff),
        PURPLE(0xa000ff),
        MAGENTA(0xff00ff),
        PINK(0xff4080),
        WHITE(0xffffff),
        BLACK(0);

        private final int rgb;

        Named(int rgb) {
            this.rgb = rgb;
        }

        public Colour colour() {
            return of(rgb);
        }
    }

    public static Colour of(int rgb) {
        return new Colour((rgb >> 16 & 0xff) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0);
    }
}
