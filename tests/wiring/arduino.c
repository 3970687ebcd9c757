// An Arduino Uno in simavr, with a logic analyser on D6.
// usage: arduino SKETCH.elf MICROSECONDS, with a line "MICROSECOND BYTE" on standard input for each byte to send.
// Prints "pulse MICROSECOND NANOSECONDS_HIGH" for each pulse, and "said MICROSECOND BYTE" for each byte sent back.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <simavr/avr_ioport.h>
#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>

#define MEGAHERTZ 16
#define BAUD 115200

static avr_t *avr;

static unsigned long now_us(void) { return avr->cycle / MEGAHERTZ; }

static void pin_changed(avr_irq_t *irq, uint32_t high, void *unused) {
  static avr_cycle_count_t rose;
  if (high) {
    rose = avr->cycle;
  } else if (rose) {
    printf("pulse %lu %lu\n", now_us(), (unsigned long)(avr->cycle - rose) * 1000 / MEGAHERTZ);
    rose = 0;
  }
}

static void byte_sent(avr_irq_t *irq, uint32_t value, void *unused) { printf("said %lu %u\n", now_us(), value); }

static void run_until(unsigned long microsecond) {
  while (now_us() < microsecond) {
    if (avr_run(avr) == cpu_Crashed) exit(1);
  }
}

// simavr counts a parity bit that is not sent, so it would fall behind a long frame and drop bytes.
static void use_ten_bits_a_byte(void) {
  for (avr_io_t *part = avr->io_port; part; part = part->next) {
    if (strcmp(part->kind, "uart") == 0) ((avr_uart_t *)part)->cycles_per_byte = 10 * MEGAHERTZ * 1000000 / BAUD;
  }
}

int main(int count, char **arguments) {
  elf_firmware_t firmware = {0};
  uint32_t no_flags = 0;
  unsigned long microsecond;
  unsigned value;

  if (count != 3 || elf_read_firmware(arguments[1], &firmware)) return 2;
  avr = avr_make_mcu_by_name("atmega328p");
  avr_init(avr);
  firmware.frequency = MEGAHERTZ * 1000000;
  avr_load_firmware(avr, &firmware);
  avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &no_flags);
  avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ('D'), 6), pin_changed, NULL);
  avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT), byte_sent, NULL);

  while (scanf("%lu %u", &microsecond, &value) == 2) {
    run_until(microsecond);
    use_ten_bits_a_byte();
    avr_raise_irq(avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_INPUT), value);
  }
  run_until(strtoul(arguments[2], NULL, 10));
  return 0;
}
