// Mathtable's LED ring: Adalight frames in over USB, WS2812B pulses out on pin D6.
// For a 16 MHz Arduino Uno or classic Nano. It needs no libraries.

#include <Arduino.h>

#if F_CPU != 16000000L || !defined(__AVR_ATmega328P__)
#error "This sketch counts the clock cycles of a 16 MHz ATmega328P. On other boards, use WLED."
#endif

const uint8_t DATA_PIN = 6;              // any of D2 to D7
const uint16_t MOST_LEDS = 300;
const uint32_t SUPPLY_MILLIAMPS = 2000;  // a brighter frame is dimmed to this
const uint32_t MILLIAMPS_PER_COLOUR = 20;
const uint16_t GAP_MS = 100;             // a frame that pauses for this long has been cut short
const uint16_t DARK_AFTER_MS = 3000;     // so the ring goes out when the Pi does
const uint16_t GREET_EVERY_MS = 1000;

uint8_t pixels[MOST_LEDS * 3];  // green, red, blue: the order in which the LEDs take them
uint32_t lastFrameAt = 0;
uint32_t lastGreetingAt = 0;
bool lit = false;

// Each bit is one pulse: high for 6 cycles (0.375 us) for a 0, or 13 cycles (0.81 us) for a 1.
void sendPixels(uint16_t length) {
  const uint8_t *next = pixels;
  uint8_t value, bitsLeft;
  noInterrupts();
  asm volatile(
      "1: ld %[value], %a[next]+ \n"
      "   ldi %[bitsLeft], 8     \n"
      "2: sbi %[port], %[pin]    \n"
      "   nop \n nop \n nop      \n"
      "   sbrs %[value], 7       \n"
      "   cbi %[port], %[pin]    \n"  // a 0 ends here
      "   lsl %[value]           \n"
      "   nop \n nop \n nop \n nop \n nop \n"
      "   cbi %[port], %[pin]    \n"  // a 1 ends here
      "   nop \n nop             \n"
      "   dec %[bitsLeft]        \n"
      "   brne 2b                \n"
      "   sbiw %[length], 1      \n"
      "   brne 1b                \n"
      : [value] "=&r"(value), [bitsLeft] "=&d"(bitsLeft), [next] "+e"(next), [length] "+w"(length)
      : [port] "I"(_SFR_IO_ADDR(PORTD)), [pin] "I"(DATA_PIN)
      : "memory");
  interrupts();
}

void goDark() {
  memset(pixels, 0, sizeof(pixels));
  sendPixels(sizeof(pixels));
  lit = false;
}

void spareTheSupply(uint16_t length, uint32_t total) {
  const uint32_t allowed = SUPPLY_MILLIAMPS * 255 / MILLIAMPS_PER_COLOUR;
  if (total <= allowed) return;
  const uint8_t share = allowed * 256 / total;
  for (uint16_t i = 0; i < length; i++) pixels[i] = (uint16_t)pixels[i] * share >> 8;
}

// The next byte, or -1 if none comes.
int nextByte() {
  const uint32_t startedAt = millis();
  while (!Serial.available()) {
    if (millis() - startedAt > GAP_MS) return -1;
  }
  return Serial.read();
}

// Waits for "Ada", a count and its check byte. Returns the number of LEDs, or 0 if the line went quiet.
uint16_t readHeader() {
  uint8_t last[6] = {0};
  for (int value = nextByte(); value >= 0; value = nextByte()) {
    memmove(last, last + 1, 5);
    last[5] = value;
    const uint16_t lastLed = word(last[3], last[4]);
    if (memcmp(last, "Ada", 3) == 0 && last[5] == (last[3] ^ last[4] ^ 0x55) && lastLed < MOST_LEDS) {
      return lastLed + 1;
    }
  }
  return 0;
}

void showFrame(uint16_t leds) {
  const uint8_t placeOf[3] = {1, 0, 2};  // they arrive as red, green, blue
  uint32_t total = 0;
  for (uint16_t led = 0; led < leds; led++) {
    for (uint8_t colour = 0; colour < 3; colour++) {
      const int value = nextByte();
      if (value < 0) return;
      pixels[led * 3 + placeOf[colour]] = value;
      total += value;
    }
  }
  spareTheSupply(leds * 3, total);
  sendPixels(leds * 3);
  lastFrameAt = millis();
  lit = true;
}

// The greeting is how Mathtable knows that this port is a ring.
void greet() {
  Serial.print("Ada\n");
  lastGreetingAt = millis();
}

void setup() {
  pinMode(DATA_PIN, OUTPUT);
  goDark();
  Serial.begin(115200);
  greet();
}

void loop() {
  const uint16_t leds = readHeader();
  if (leds) {
    showFrame(leds);
    return;
  }
  if (lit && millis() - lastFrameAt > DARK_AFTER_MS) goDark();
  if (millis() - lastGreetingAt > GREET_EVERY_MS) greet();
}
