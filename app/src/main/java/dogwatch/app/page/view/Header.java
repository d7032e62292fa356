package dogwatch.app.page.view;

import dogwatch.styles.Tone;
import java.util.List;

/**
 * The top of the page.
 *
 * @param state the ship's alert, or whatever else is in force. Its tone colours the strip of readings
 */
public record Header(String title, String detail, Tone tone, Line state, List<Reading> readings) {}
