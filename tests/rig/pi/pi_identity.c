// SPDX-License-Identifier: MIT
// Gives a PC kernel the two device-tree files by which programs recognise a Raspberry Pi 5.
#include <linux/module.h>
#include <linux/proc_fs.h>
#include <linux/seq_file.h>

static struct proc_dir_entry *tree;

static int show_model(struct seq_file *file, void *unused)
{
	static const char model[] = "Raspberry Pi 5 Model B Rev 1.0";

	return seq_write(file, model, sizeof(model));
}

static int show_revision(struct seq_file *file, void *unused)
{
	const __be32 revision = cpu_to_be32(0xc04170);

	return seq_write(file, &revision, sizeof(revision));
}

static int __init add_tree(void)
{
	tree = proc_mkdir("device-tree", NULL);
	if (!tree)
		return -ENOMEM;
	proc_create_single("model", 0444, tree, show_model);
	proc_create_single("linux,revision", 0444, proc_mkdir("system", tree), show_revision);
	return 0;
}

module_init(add_tree);
MODULE_LICENSE("Dual MIT/GPL");
